in vec3 anchor;
in vec2 offset;
in vec2 size;
in vec2 texel;
in uint colour;
in uint part;

uniform float markerCellSide;

// A rectangle of no size is hidden.
out Sprite {
  vec4 rectangle;  // Left, top, width and height, in device pixels.
  vec4 colour;
  vec3 firstTexelAndScale;
  vec2 depthAndPart;
} sprite;

const uint kMarker = 0u;  // SpritePart
const float kLift = 24.0;

void main() {
  vec4 clip = toClip(anchor);
  vec3 at = toPixels(clip, kLift);
  if (part == kMarker) {
    float side = size.x * pixelRatio;
    sprite.rectangle = vec4(at.x - side * 0.5, at.y + side * 0.5, side, side);
    sprite.firstTexelAndScale = vec3(texel, markerCellSide / side);
  } else {
    sprite.rectangle = vec4(round(at.xy) + vec2(offset.x, -offset.y), size);
    sprite.firstTexelAndScale = vec3(texel, 1.0);
  }
  if (clip.w < nearest) sprite.rectangle = vec4(0.0);
  sprite.colour = unpackColour(colour) * vec4(1.0, 1.0, 1.0, part == kMarker ? markOpacity : 1.0);
  sprite.depthAndPart = vec2(at.z, float(part));
}
