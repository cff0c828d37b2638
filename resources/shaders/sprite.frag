flat in vec4 colour;
flat in vec2 partAndScale;
in vec2 at;

uniform sampler2D glyphs;
uniform sampler2D markers;
uniform vec3 outline;

out vec4 fragment;

const int kMarker = 0, kHalo = 1;  // SpritePart

// In both atlases red holds a shape, and green the shape with its outline.
void main() {
  int part = int(partAndScale.x + 0.5);
  if (part == kMarker) {
    float level = max(floor(log2(partAndScale.y)), 0.0);
    vec2 cover = textureLod(markers, at / vec2(textureSize(markers, 0)), level).rg;
    fragment = vec4(mix(outline, colour.rgb, min(cover.r / max(cover.g, 0.01), 1.0)), colour.a * cover.g);
  } else {
    vec2 cover = texelFetch(glyphs, ivec2(at), 0).rg;
    fragment = vec4(colour.rgb, colour.a * (part == kHalo ? cover.g * 0.9 : cover.r));
  }
}
