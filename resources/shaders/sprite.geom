layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

in Sprite {
  vec4 rectangle;
  vec4 colour;
  vec2 firstTexel;
  vec3 depthVariantRadius;
} sprite[];

flat out vec4 colour;
flat out vec2 variantAndRadius;
out vec2 at;  // In the glyph atlas, or from a marker's middle; y is down.

void corner(vec2 share) {
  vec2 offset = sprite[0].rectangle.zw * share;
  colour = sprite[0].colour;
  variantAndRadius = sprite[0].depthVariantRadius.yz;
  at = sprite[0].firstTexel + offset;
  gl_Position = fromPixels(sprite[0].rectangle.xy + vec2(offset.x, -offset.y), sprite[0].depthVariantRadius.x);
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
