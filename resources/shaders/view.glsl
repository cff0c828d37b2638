// Put before every shader.

uniform vec3 eye;
// The camera's axes. Right and up are scaled so that the picture spans -1 to 1 at a depth of 1.
uniform vec3 viewRight;
uniform vec3 viewUp;
uniform vec3 viewForward;
uniform float nearest;
uniform vec2 pictureSize;  // Device pixels.
uniform float pixelRatio;

// The far plane is at infinity.
vec4 toClip(vec3 point) {
  vec3 offset = point - eye;
  float depth = dot(offset, viewForward);
  return vec4(dot(offset, viewRight), dot(offset, viewUp), depth - 2.0 * nearest, depth);
}

vec4 unpackColour(uint bytes) {
  return vec4((uvec4(bytes) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
}
