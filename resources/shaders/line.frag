flat in vec4 colour;
in vec2 across;

out vec4 fragment;

// Only the outermost pixel is blended, so the core keeps its exact colour.
void main() {
  fragment = vec4(colour.rgb, colour.a * clamp(across.y + 0.5 - abs(across.x), 0.0, 1.0));
}
