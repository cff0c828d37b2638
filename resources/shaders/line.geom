layout(points) in;
layout(triangle_strip, max_vertices = 7) out;

in Line {
  vec3 start;
  vec3 end;
  vec4 colour;
  vec4 widthArrowDashGap;
} line[];

uniform vec2 arrowShape;  // Half width and setback, as shares of its length.

flat out vec4 colour;
flat out vec2 pattern;  // A dash and a gap.
out vec3 place;         // Pixels from the middle, from the middle to the edge, and from the start.

void corner(vec3 at, vec2 aside, float side, float halfWidth, float travelled) {
  float reach = side * (halfWidth + 0.5);
  colour = line[0].colour;
  pattern = line[0].widthArrowDashGap.zw;
  place = vec3(reach, halfWidth, travelled);
  gl_Position = fromPixels(at.xy + aside * reach, at.z);
  EmitVertex();
}

void main() {
  float halfWidth = line[0].widthArrowDashGap.x * 0.5;
  vec3 start = line[0].start;
  vec3 end = line[0].end;
  float pixels = distance(start.xy, end.xy);
  if (halfWidth == 0.0 || pixels < 0.01) return;
  vec3 along = (end - start) / pixels;
  vec2 aside = vec2(-along.y, along.x);

  // Half a pixel more at each end closes the joint between the halves of a link.
  vec3 overlap = vec3(along.xy * 0.5, 0.0);
  corner(start - overlap, aside, 1.0, halfWidth, 0.0);
  corner(start - overlap, aside, -1.0, halfWidth, 0.0);
  corner(end + overlap, aside, 1.0, halfWidth, pixels);
  corner(end + overlap, aside, -1.0, halfWidth, pixels);
  EndPrimitive();

  float arrow = line[0].widthArrowDashGap.y;
  if (arrow == 0.0 || pixels < arrow * (1.0 + 2.0 * arrowShape.y)) return;
  vec3 tip = end - along * arrow * arrowShape.y;
  corner(tip - along * arrow, aside, 1.0, arrow * arrowShape.x + halfWidth, 1.0);
  corner(tip - along * arrow, aside, -1.0, arrow * arrowShape.x + halfWidth, 1.0);
  corner(tip, aside, 0.0, -0.5, 1.0);
  EndPrimitive();
}
