in vec4 surface;
in vec2 lightAt;
flat in vec2 textureCell;
in vec3 place;

uniform sampler2D lightmaps;
uniform float lit;
uniform float typicalLight;
uniform sampler2D textures;
uniform float cellSide;
uniform float typicalTexture;
uniform vec2 shownHeights;
uniform float lowerFloors;  // The share of their colour that they keep.
uniform float brightness;
uniform vec3 background;

out vec4 fragment;

const float kGridUnits = 64.0;
const float kUnlit = 0.66;
const float kExposure = 1.1;

// A map's light, with its shadows lifted and most of its colour taken out: the links carry the picture.
vec3 calmed(vec3 light) {
  vec3 exposed = light / (light + typicalLight);
  return 0.44 + 0.42 * mix(vec3(dot(exposed, vec3(0.35, 0.45, 0.2))), exposed, 0.45);
}

// Without light, an editor's grid gives a sense of size and slope.
float gridded() {
  vec2 unitsPerPixel = max(fwidth(place.xy), 1e-4);
  vec2 pixels = abs(fract(place.xy / kGridUnits + 0.5) - 0.5) * kGridUnits / unitsPerPixel;
  vec2 line = max(1.0 - pixels, 0.0) * clamp(1.5 - unitsPerPixel / 8.0, 0.0, 1.0);
  return kUnlit - 0.07 * max(line.x, line.y);
}

// The texture repeats inside its cell of the atlas, and no sample may reach into the next.
vec4 sampleCell(float texelsPerPixel) {
  float level = clamp(floor(log2(texelsPerPixel) + 0.5), 0.0, log2(cellSide));
  float margin = 0.5 * exp2(level) / cellSide;
  vec2 inCell = clamp(fract(place.xy), margin, 1.0 - margin);
  return textureLod(textures, (textureCell + inCell) * cellSide / vec2(textureSize(textures, 0)), level);
}

// About 1 for the map's usual brightness, and never far from it.
vec3 calmedTexture(vec3 colour) {
  vec3 exposed = 2.0 * colour / (dot(colour, vec3(0.35, 0.45, 0.2)) + typicalTexture);
  return 0.45 + 0.55 * mix(vec3(dot(exposed, vec3(0.35, 0.45, 0.2))), min(exposed, 2.0), 0.6);
}

void main() {
  vec2 change = max(abs(dFdx(place.xy)), abs(dFdy(place.xy)));
  bool textured = textureCell.x >= 0.0;
  float grid = gridded();
  vec3 light = mix(vec3(textured ? kUnlit : grid), calmed(textureLod(lightmaps, lightAt, 0.0).rgb),
                   lit * step(0.0, lightAt.x));
  vec3 detail = surface.a < 0.99 ? vec3(1.0) : light * kExposure;
  if (textured) {
    vec4 texel = sampleCell(max(max(change.x, change.y) * cellSide, 1e-4));
    if (texel.a < 0.35) discard;
    detail *= calmedTexture(texel.rgb / texel.a);
  }
  if (place.z > shownHeights.y) discard;
  // A dark texture in a dark room must still read as a floor or a wall.
  vec3 colour = surface.rgb * brightness * detail * pow(dot(detail, vec3(0.35, 0.45, 0.2)), -0.55);
  fragment = vec4(place.z < shownHeights.x ? mix(background, colour, lowerFloors) : colour, surface.a);
}
