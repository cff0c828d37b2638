in vec3 start;
in vec3 end;
in float pixels;
in float arrow;
in vec2 dashes;
in uint colour;

uniform vec4 lineTint;  // A colour, and how far it replaces the line's own.
uniform float lineOpacity;

// In device pixels. A width of 0 hides the line.
out Line {
  vec3 start;
  vec3 end;
  vec4 colour;
  vec4 widthArrowDashGap;
} line;

const float kLift = 6.0;

// Cuts off the part where a quantity that changes evenly along the line is negative. False if nothing is left.
bool keep(inout vec3 a, inout vec3 b, float atA, float atB) {
  vec3 crossing = mix(a, b, atA / (atA - atB));
  if (atA < 0.0) a = crossing;
  if (atB < 0.0) b = crossing;
  return atA >= 0.0 || atB >= 0.0;
}

void main() {
  vec3 a = start;
  vec3 b = end;
  bool shown = keep(a, b, toClip(a).w - nearest, toClip(b).w - nearest);
  line.start = toPixels(toClip(a), kLift);
  line.end = toPixels(toClip(b), kLift);

  // A line below one pixel is drawn a pixel wide, and covers as much less.
  float width = pixels * pixelRatio;
  vec4 own = unpackColour(colour);
  line.colour = vec4(mix(own.rgb, lineTint.rgb, lineTint.a), own.a * lineOpacity * min(width, 1.0));
  line.widthArrowDashGap = vec4(shown ? max(width, 1.0) : 0.0, vec3(arrow, dashes) * pixelRatio);
}
