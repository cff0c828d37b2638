layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

in Sprite {
  vec4 rectangle;
  vec4 colour;
  vec3 firstTexelAndScale;
  vec2 depthAndPart;
} sprite[];

flat out vec4 colour;
flat out vec2 partAndScale;
out vec2 at;  // In its atlas.

void corner(vec2 share) {
  vec2 offset = sprite[0].rectangle.zw * share;
  colour = sprite[0].colour;
  partAndScale = vec2(sprite[0].depthAndPart.y, sprite[0].firstTexelAndScale.z);
  at = sprite[0].firstTexelAndScale.xy + offset * partAndScale.y;
  gl_Position = fromPixels(sprite[0].rectangle.xy + vec2(offset.x, -offset.y), sprite[0].depthAndPart.x);
  EmitVertex();
}

void main() {
  if (sprite[0].rectangle.z == 0.0) return;
  corner(vec2(0.0, 0.0));
  corner(vec2(0.0, 1.0));
  corner(vec2(1.0, 0.0));
  corner(vec2(1.0, 1.0));
  EndPrimitive();
}
