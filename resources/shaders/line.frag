flat in vec4 colour;
flat in vec2 pattern;
in vec3 place;

out vec4 fragment;

// Only the outermost pixel is blended, so the core keeps its exact colour.
void main() {
  float cover = clamp(place.y + 0.5 - abs(place.x), 0.0, 1.0);
  if (pattern.x > 0.0) {
    float along = mod(place.z, pattern.x + pattern.y);
    cover *= clamp(min(along, pattern.x + 1.0 - along), 0.0, 1.0);
  }
  fragment = vec4(colour.rgb, colour.a * cover);
}
