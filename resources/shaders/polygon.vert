in vec3 position;
in uvec4 when;
in uvec4 look;

flat out vec4 colour;
out float height;

void main() {
  colour = faded(unpackColour(look.x));
  height = position.z;
  // Sliding it towards the eye keeps it off the floor that it lies on, and leaves it in place in the picture.
  gl_Position = shows(when, look) ? toClip(mix(position, eye, 0.004)) : vec4(2.0, 2.0, 2.0, 1.0);
}
