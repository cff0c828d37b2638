in vec3 position;
in vec2 luxel;
in vec2 ground;
in vec2 cell;
in uint colour;

uniform vec2 heightRange;

out vec4 surface;
out vec2 lightAt;
flat out vec2 textureCell;
out vec3 place;  // Across the face, and the height.

void main() {
  // Higher is lighter, which tells floors apart where one is seen past another.
  float height = (position.z - heightRange.x) / max(heightRange.y - heightRange.x, 1.0);
  surface = unpackColour(colour);
  surface.rgb *= mix(0.92, 1.1, height);
  lightAt = luxel;
  textureCell = cell;
  place = vec3(ground, position.z);
  gl_Position = toClip(position);
}
