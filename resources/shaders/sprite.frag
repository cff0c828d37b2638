flat in vec4 colour;
flat in vec2 variantAndRadius;
in vec2 at;

uniform sampler2D glyphs;
uniform float outlineWidth;

out vec4 fragment;

// MarkerShape and GlyphPart.
const int kDisc = 0, kTriangle = 1, kDiamond = 2, kSquare = 3, kRing = 4, kHalo = 16, kInk = 17;

float pixelsOutside(int shape, float radius) {
  vec2 folded = abs(at);
  if (shape == kDisc) return length(at) - radius;
  if (shape == kTriangle) return max(at.y, folded.x * 0.866 - at.y * 0.5) - radius * 0.65;
  if (shape == kDiamond) return (folded.x + folded.y) * 0.7071 - radius * 0.85;
  if (shape == kSquare) return max(folded.x, folded.y) - radius * 0.9;
  if (shape == kRing) return abs(length(at) - radius + pixelRatio) - pixelRatio;
  return distance(folded, vec2(min((folded.x + folded.y) * 0.5, radius - pixelRatio))) - pixelRatio;
}

void main() {
  int variant = int(variantAndRadius.x + 0.5);
  if (variant >= kHalo) {
    vec2 coverage = texelFetch(glyphs, ivec2(at), 0).rg;
    fragment = variant == kInk ? vec4(colour.rgb, colour.a * coverage.r) : vec4(outline, colour.a * coverage.g * 0.9);
  } else {
    float outside = pixelsOutside(variant, variantAndRadius.y);
    fragment = vec4(mix(outline, colour.rgb, clamp(0.5 - outside, 0.0, 1.0)),
                    colour.a * clamp(outlineWidth * pixelRatio + 0.5 - outside, 0.0, 1.0));
  }
}
