// Put before the overlay's shaders: OverlayFilter, applied to a PackedMark.

uniform uint playback;
uniform uint layers;
uniform uint hulls;
uniform float strength;  // Below 1, colours fade into the background.
uniform vec3 background;
uniform vec3 outline;

const uint kNoLayer = 255u;
const uint kAllHulls = 0xFFFFFFFFu;

bool fitsHull(uvec4 when) {
  return hulls == kAllHulls || (when.w & hulls) != 0u;
}

bool shows(uvec4 when, uvec4 look) {
  bool layerOn = look.y == kNoLayer || ((layers >> (look.y & 31u)) & 1u) != 0u;
  return layerOn && playback >= when.x && playback < when.y && fitsHull(when);
}

vec4 faded(vec4 colour) {
  return vec4(mix(background, colour.rgb, strength), colour.a);
}

// Device pixels from the bottom left, and a depth that is brought forward by `lift` units.
vec3 toPixels(vec4 clip, float lift) {
  return vec3((clip.xy / clip.w + 1.0) * 0.5 * pictureSize, 1.0 - 2.0 * nearest / max(clip.w - lift, nearest * 1.01));
}

vec4 fromPixels(vec2 pixel, float depth) {
  return vec4(pixel / pictureSize * 2.0 - 1.0, depth, 1.0);
}
