// Put before the overlay's shaders.
uniform float markOpacity;

// Device pixels from the bottom left, and a depth that is brought forward by `lift` units.
vec3 toPixels(vec4 clip, float lift) {
  return vec3((clip.xy / clip.w + 1.0) * 0.5 * pictureSize, 1.0 - 2.0 * nearest / max(clip.w - lift, nearest * 1.01));
}

vec4 fromPixels(vec2 pixel, float depth) {
  return vec4(pixel / pictureSize * 2.0 - 1.0, depth, 1.0);
}
