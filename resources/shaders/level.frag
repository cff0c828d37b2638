in vec4 surface;
in vec2 lightAt;
in vec3 place;

uniform sampler2D lightmaps;
uniform float lit;
uniform float typicalLight;

out vec4 fragment;

const float kGridUnits = 64.0;

// A map's light, with its shadows lifted and most of its colour taken out: the links carry the picture.
vec3 calmed(vec3 light) {
  vec3 exposed = light / (light + typicalLight);
  return 0.33 + 0.6 * mix(vec3(dot(exposed, vec3(0.35, 0.45, 0.2))), exposed, 0.45);
}

// Without light, an editor's grid gives a sense of size and slope.
float gridded() {
  vec2 unitsPerPixel = max(fwidth(place.xy), 1e-4);
  vec2 pixels = abs(fract(place.xy / kGridUnits + 0.5) - 0.5) * kGridUnits / unitsPerPixel;
  vec2 line = max(1.0 - pixels, 0.0) * clamp(1.5 - unitsPerPixel / 8.0, 0.0, 1.0);
  return 0.66 - 0.07 * max(line.x, line.y);
}

void main() {
  vec3 light = mix(vec3(gridded()), calmed(textureLod(lightmaps, lightAt, 0.0).rgb), lit * step(0.0, lightAt.x));
  if (place.z > cutHeight) discard;
  fragment = vec4(surface.rgb * (surface.a < 0.99 ? vec3(1.0) : light), surface.a);
}
