layout(points) in;
layout(triangle_strip, max_vertices = 7) out;

in Line {
  vec3 start;
  vec3 end;
  vec4 colour;
  vec2 widthAndArrow;
} line[];

uniform vec3 arrowShape;  // Length, half width and setback.

flat out vec4 colour;
out vec2 across;  // Pixels from the middle, and from the middle to the edge.

void corner(vec3 at, vec2 aside, float side, float halfWidth) {
  float reach = side * (halfWidth + 0.5);
  colour = line[0].colour;
  across = vec2(reach, halfWidth);
  gl_Position = fromPixels(at.xy + aside * reach, at.z);
  EmitVertex();
}

void main() {
  float halfWidth = line[0].widthAndArrow.x * 0.5;
  vec3 start = line[0].start;
  vec3 end = line[0].end;
  float pixels = distance(start.xy, end.xy);
  if (halfWidth == 0.0 || pixels < 0.01) return;
  vec3 along = (end - start) / pixels;
  vec2 aside = vec2(-along.y, along.x);
  // Half a pixel more at each end closes the joint between the halves of a link.
  vec3 overlap = vec3(along.xy * 0.5, 0.0);
  corner(start - overlap, aside, 1.0, halfWidth);
  corner(start - overlap, aside, -1.0, halfWidth);
  corner(end + overlap, aside, 1.0, halfWidth);
  corner(end + overlap, aside, -1.0, halfWidth);
  EndPrimitive();

  vec3 arrow = arrowShape * pixelRatio;
  if (line[0].widthAndArrow.y == 0.0 || pixels < arrow.x + 2.0 * arrow.z) return;
  vec3 tip = end - along * arrow.z;
  corner(tip - along * arrow.x, aside, 1.0, arrow.y + halfWidth);
  corner(tip - along * arrow.x, aside, -1.0, arrow.y + halfWidth);
  corner(tip, aside, 0.0, -0.5);
  EndPrimitive();
}
