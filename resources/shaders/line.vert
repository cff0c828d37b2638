in vec3 start;
in vec3 end;
in float pixels;
in uvec4 when;
in uvec4 look;

uniform vec3 stageColours[8];
uniform float lineWidth;

// A width of 0 hides the line.
out Line {
  vec3 start;
  vec3 end;
  vec4 colour;
  vec2 widthAndArrow;
} line;

const uint kPlain = 3u;
const float kLift = 4.0;

// Cuts off the part where a quantity that changes evenly along the line is negative. False if nothing is left.
bool keep(inout vec3 a, inout vec3 b, float atA, float atB) {
  vec3 crossing = mix(a, b, atA / (atA - atB));
  if (atA < 0.0) a = crossing;
  if (atB < 0.0) b = crossing;
  return atA >= 0.0 || atB >= 0.0;
}

void main() {
  uvec3 reached = uvec3(greaterThanEqual(uvec3(playback), when.xyz));
  uint stages = (reached.x | (fitsHull(when) ? reached.y * 2u | reached.z * 4u : 0u)) & layers;
  bool plain = look.z == kPlain;
  bool shown = plain ? shows(when, look) : stages >> look.z == 1u;

  vec3 a = start;
  vec3 b = end;
  shown = keep(a, b, cutHeight - a.z, cutHeight - b.z) && shown;
  shown = keep(a, b, toClip(a).w - nearest, toClip(b).w - nearest) && shown;

  line.start = toPixels(toClip(a), kLift);
  line.end = toPixels(toClip(b), kLift);
  line.colour = faded(plain ? unpackColour(look.x) : vec4(stageColours[stages], 1.0));
  line.widthAndArrow = vec2(shown ? pixels * lineWidth * pixelRatio : 0.0, float(look.w));
}
