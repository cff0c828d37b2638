in vec3 anchor;
in vec2 offset;
in vec2 size;
in vec2 texel;
in uvec4 when;
in uvec4 look;

// A rectangle of no size is hidden.
out Sprite {
  vec4 rectangle;  // Left, top, width and height, in device pixels.
  vec4 colour;
  vec2 firstTexel;
  vec3 depthVariantRadius;
} sprite;

const uint kHalo = 16u;
const float kLift = 24.0;

void main() {
  vec4 clip = toClip(anchor);
  vec3 at = toPixels(clip, kLift);
  float radius = size.x * 0.5 * pixelRatio;
  if (look.z < kHalo) {
    float reach = radius * 1.3 + 3.0 * pixelRatio;
    sprite.rectangle = vec4(at.x - reach, at.y + reach, vec2(2.0 * reach));
    sprite.firstTexel = vec2(-reach);
  } else {
    sprite.rectangle = vec4(round(at.xy) + vec2(offset.x, -offset.y), size);
    sprite.firstTexel = texel;
  }
  if (!shows(when, look) || clip.w < nearest || anchor.z > cutHeight) sprite.rectangle = vec4(0.0);
  sprite.colour = faded(unpackColour(look.x));
  sprite.depthVariantRadius = vec3(at.z, float(look.z), radius);
}
