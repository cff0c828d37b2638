in vec3 position;
in uint colour;

flat out vec4 fill;

void main() {
  fill = unpackColour(colour) * vec4(1.0, 1.0, 1.0, markOpacity);
  // Sliding it towards the eye keeps it off the floor that it lies on, and leaves it in place in the picture.
  gl_Position = toClip(mix(position, eye, 0.004));
}
