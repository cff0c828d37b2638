flat in vec4 colour;
in float height;

out vec4 fragment;

void main() {
  if (height > cutHeight) discard;
  fragment = colour;
}
