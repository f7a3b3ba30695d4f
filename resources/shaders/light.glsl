// Light, shadow, fog and colour spaces, for the vertex and fragment shaders of meshes and terrain alike.
// The equations are those that three.js documents, so that a scene looks as it does in a browser.
// Shaders.cpp puts the #define lines in front, and Surface.qml declares the uniforms.

const float kPi = 3.14159265;
// Of the shadow atlas.
const float kMostTiles = 32.0;

// A point of a surface, and the light gathered there so far.
struct Spot {
    vec3 place;
    vec3 normal;
    vec3 toEye;
    vec3 mirrorColour; // what it reflects when seen head-on
    float roughness;
    vec3 diffuse;
    vec3 specular;
};

vec4 toLinear(vec4 srgb)
{
    vec3 curved = pow((srgb.rgb + 0.055) / 1.055, vec3(2.4));
    return vec4(mix(srgb.rgb / 12.92, curved, step(0.04045, srgb.rgb)), srgb.a);
}

vec3 toSrgb(vec3 linear)
{
    vec3 curved = 1.055 * pow(max(linear, 0.0), vec3(1.0 / 2.4)) - 0.055;
    return mix(linear * 12.92, curved, step(0.0031308, linear));
}

vec3 aroundLight(vec3 normal)
{
    return (ambient * vec4(normal, 1.0)).rgb;
}

vec3 fogged(vec3 srgb, float depth)
{
#ifdef HAS_FOG
    float thickness = fog[1].z * depth;
    float amount = fog[1].y > fog[1].x ? smoothstep(fog[1].x, fog[1].y, depth) : 1.0 - exp(-thickness * thickness);
    return mix(srgb, fog[0].rgb, amount);
#else
    return srgb;
#endif
}

void addLight(inout Spot spot, vec3 toLight, vec3 colour)
{
    float facing = clamp(dot(spot.normal, toLight), 0.0, 1.0);
    vec3 arriving = colour * facing;
#if defined(IS_PHONG) || defined(IS_STANDARD)
    vec3 halfway = normalize(toLight + spot.toEye);
    float aligned = clamp(dot(spot.normal, halfway), 0.0, 1.0);
    float grazing = 1.0 - clamp(dot(spot.toEye, halfway), 0.0, 1.0);
    float schlick = grazing * grazing * grazing * grazing * grazing;
    vec3 fresnel = mix(spot.mirrorColour, vec3(1.0), schlick);
#endif
#if defined(IS_PHONG)
    float shininess = max(finish[1].w, 1e-4);
    spot.specular += arriving * fresnel * pow(aligned, shininess) * (shininess + 2.0) / (8.0 * kPi);
#elif defined(IS_STANDARD)
    // GGX, with Smith's height-correlated visibility.
    float spread = spot.roughness * spot.roughness * spot.roughness * spot.roughness;
    float seen = clamp(dot(spot.normal, spot.toEye), 0.0, 1.0);
    float hidden = facing * sqrt(mix(seen * seen, 1.0, spread)) + seen * sqrt(mix(facing * facing, 1.0, spread));
    float lobe = aligned * aligned * (spread - 1.0) + 1.0;
    // One bounce loses light on a rough surface. This fit gives back what the further bounces would.
    float kept = 1.0 - spot.roughness * spot.roughness * spot.roughness * (0.35 + 0.34 * seen);
    fresnel *= 1.0 + spot.mirrorColour * (1.0 / kept - 1.0);
    spot.specular += arriving * fresnel * spread / (2.0 * kPi * lobe * lobe * max(hidden, 1e-6));
    arriving *= 0.96 * (1.0 - schlick);
#endif
    spot.diffuse += arriving;
}

// Readies a spot that has only the light from all around, and returns what is left of `base` to scatter light.
vec3 makeStandard(inout Spot spot, vec3 base, float metalness)
{
    spot.roughness = clamp(spot.roughness, 0.06, 1.0);
    spot.mirrorColour = mix(vec3(0.04), base, metalness);
    // The light from all around is mirrored too, which is what keeps metal from being black.
    float blur = spot.roughness * spot.roughness * spot.roughness * spot.roughness;
    vec3 mirrored = normalize(mix(reflect(-spot.toEye, spot.normal), spot.normal, blur));
    spot.specular = aroundLight(mirrored) * spot.mirrorColour / kPi;
    spot.diffuse *= 0.96;
    return base * (1.0 - metalness);
}

// A lamp's vectors: position and range; axis and decay; colour; cone.
void addSun(inout Spot spot, mat4 sun, float reaching)
{
    addLight(spot, sun[1].xyz, sun[2].rgb * reaching);
}

void addLamp(inout Spot spot, mat4 lamp, float reaching)
{
    vec3 offset = lamp[0].xyz - spot.place;
    float away = max(length(offset), 1e-4);
    float share = lamp[0].w > 0.0 ? away / lamp[0].w : 0.0;
    float cutoff = clamp(1.0 - share * share * share * share, 0.0, 1.0);
    float cone = smoothstep(lamp[3].x, lamp[3].y + 1e-6, dot(offset / away, lamp[1].xyz));
    addLight(spot, offset / away, lamp[2].rgb * reaching * cone * cutoff * cutoff / max(pow(away, lamp[1].w), 0.01));
}

// Where a tile starts in the shadow atlas, counted in tiles.
vec2 tileCorner(float tile)
{
#ifdef SHARES_ATLAS
    float row = floor((tile + 0.5) / atlas[0].x);
    return vec2(tile - row * atlas[0].x, row);
#else
    return vec2(0.0);
#endif
}

float isLitAt(vec2 corner, vec2 texel, float depth)
{
#ifdef SHARES_ATLAS
    vec2 inAtlas = (corner + (clamp(texel, 0.0, atlas[1].x - 1.0) + 0.5) / atlas[1].x) / atlas[0].xy;
#else
    vec2 inAtlas = (texel + 0.5) * (1.0 / atlas[1].x);
#endif
    vec3 digits = textureLod(shadowMap, inAtlas, 0.0).rgb;
    return step(depth, 1.0 - dot(digits, vec3(1.0, 1.0 / 255.0, 1.0 / 65025.0)));
}

// A shadow's vectors: bias, normal bias, strength and first tile; near and far; the lamp's position.
// `inView` runs from -1 to 1 across the tile.
float shadowIn(mat4 shadow, float tile, vec3 inView)
{
    vec2 corner = tileCorner(shadow[0].w + tile);
    vec2 texel = (inView.xy * 0.5 + 0.5) * atlas[1].x - 0.5;
    float depth = inView.z * 0.5 + 0.5 + shadow[0].x;
#ifdef SOFTENS_SHADOWS
    // Nine texels, weighted by a spline, which has no corners to show as teeth.
    vec2 middle = floor(texel + 0.5);
    vec2 off = texel - middle;
    mat3x2 weights = mat3x2(0.5 * (0.5 - off) * (0.5 - off), 0.75 - off * off, 0.5 * (0.5 + off) * (0.5 + off));
    float lit = 0.0;
    for (int down = 0; down < 3; ++down) {
        for (int across = 0; across < 3; ++across)
            lit += weights[across].x * weights[down].y * isLitAt(corner, middle + vec2(across - 1, down - 1), depth);
    }
#else
    vec2 first = floor(texel);
    vec2 blend = texel - first;
    float low = mix(isLitAt(corner, first, depth), isLitAt(corner, first + vec2(1.0, 0.0), depth), blend.x);
    float high = mix(isLitAt(corner, first + vec2(0.0, 1.0), depth), isLitAt(corner, first + 1.0, depth), blend.x);
    float lit = mix(low, high, blend.y);
#endif
    bool isCovered = all(lessThanEqual(abs(inView), vec3(1.001)));
    return isCovered ? mix(1.0, lit, shadow[0].z) : 1.0;
}

float shadowAlong(Spot spot, mat4 shadow, mat4 worldToClip)
{
#ifdef IS_SHEET
    // Past the square that casts the sprite's own shadow.
    spot.place += sun0[1].xyz;
#endif
    vec4 clip = worldToClip * vec4(spot.place + spot.normal * shadow[0].y, 1.0);
    vec3 inView = clip.xyz / clip.w;
#ifdef SOFTENS_SHADOWS
    // They fade toward the rim of where they are cast, so that none comes or goes at a line.
    shadow[0].z *= 1.0 - smoothstep(0.88, 1.0, max(abs(inView.x), abs(inView.y)));
#endif
    return shadowIn(shadow, 0.0, inView);
}

float shadowAround(Spot spot, mat4 shadow)
{
    vec3 offset = spot.place + spot.normal * shadow[0].y - shadow[2].xyz;
    vec3 size = abs(offset);
    float axis = size.x >= max(size.y, size.z) ? 0.0 : size.y >= size.z ? 1.0 : 2.0;
    // Along the face's axis, then across and up its picture.
    vec3 turned = axis == 0.0 ? offset : axis == 1.0 ? offset.yzx : offset.zxy;
    float along = abs(turned.x);
    float near = shadow[1].x;
    float far = shadow[1].y;
    float depth = (far + near - 2.0 * far * near / along) / (far - near);
    return shadowIn(shadow, 2.0 * axis + (turned.x < 0.0 ? 1.0 : 0.0), vec3(-turned.y / turned.x, turned.z / along, depth));
}

// How far a point lies in front of the camera. Depth grows along the view in any projection.
float depthOf(vec3 fromEye, mat4 worldToClip)
{
    return dot(fromEye, normalize(vec3(worldToClip[0].z, worldToClip[1].z, worldToClip[2].z)));
}
