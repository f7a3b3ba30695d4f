VARYING vec3 vPlace;
VARYING vec3 vNormal;
VARYING vec4 vToEye;
VARYING vec4 vColour;
VARYING vec4 vUvs;

// `finish` has: emissive and alpha test; specular and shininess; roughness, metalness and occlusion; normal scale.
// A map's HAS_…_MAP is defined as the function that decodes its pixels, or as nothing.

// `transform` has two rows of a UV matrix, and the UV set after the first.
vec2 uvFor(mat4 transform)
{
#ifdef DRAWS_POINTS
    vec3 uv = vec3(gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1.0);
#else
    vec3 uv = vec3(transform[0].w == 0.0 ? vUvs.xy : vUvs.zw, 1.0);
#endif
    return vec2(dot(transform[0].xyz, uv), dot(transform[1].xyz, uv));
}

#if defined(ADD_LAMPS) && !defined(LIT_AT_VERTICES)
vec3 surfaceNormal()
{
    // Under a flat camera the way to the eye is the same everywhere. A derivative inside a branch is undefined.
    vec3 across = dFdx(-vToEye.xyz);
    vec3 up = dFdy(-vToEye.xyz);
    float isFlatView = float(dot(across, across) == 0.0);
    across = mix(across, dFdx(vPlace), isFlatView);
    up = mix(up, dFdy(vPlace), isFlatView);
    float side = gl_FrontFacing ? placing[0].z : -placing[0].z;
#if defined(IS_SHEET)
    // As the ground that it stands on, whichever way it has turned to the camera.
    vec3 normal = vec3(0.0, 1.0, 0.0);
#elif defined(IS_FLAT)
    vec3 normal = normalize(cross(across, up));
#else
    vec3 normal = normalize(vNormal) * side;
#endif

#ifdef HAS_NORMAL_MAP
    // The directions in which u and v grow on the surface, from how both change between neighbouring pixels.
    vec2 uv = uvFor(normalUv);
    vec3 alongU = cross(up, normal) * dFdx(uv.x) + cross(normal, across) * dFdy(uv.x);
    vec3 alongV = cross(up, normal) * dFdx(uv.y) + cross(normal, across) * dFdy(uv.y);
    float size = inversesqrt(max(max(dot(alongU, alongU), dot(alongV, alongV)), 1e-30));
    vec3 bump = texture(normalMap, uv).xyz * 2.0 - 1.0;
    bump.xy *= finish[3].xy * size * side;
    normal = normalize(alongU * bump.x + alongV * bump.y + normal * bump.z);
#endif
    return normal;
}

vec3 shade(vec3 base)
{
    Spot spot = Spot(vPlace, surfaceNormal(), normalize(vToEye.xyz), finish[1].rgb, finish[2].x, vec3(0.0), vec3(0.0));
    spot.diffuse = aroundLight(spot.normal);
#ifdef HAS_OCCLUSION_MAP
    spot.diffuse *= mix(1.0, texture(occlusionMap, uvFor(occlusionUv)).r, finish[2].z);
#endif

#ifdef IS_STANDARD
    float metalness = finish[2].y;
#ifdef HAS_METALNESS_MAP
    metalness *= texture(metalnessMap, uvFor(metalnessUv)).b;
#endif
#ifdef HAS_ROUGHNESS_MAP
    spot.roughness *= texture(roughnessMap, uvFor(roughnessUv)).g;
#endif
    base = makeStandard(spot, base, metalness);
#endif

    ADD_LAMPS

    vec3 emissive = finish[0].rgb;
#ifdef HAS_EMISSIVE_MAP
    emissive *= HAS_EMISSIVE_MAP(texture(emissiveMap, uvFor(emissiveUv))).rgb;
#endif
    return base * spot.diffuse / kPi + spot.specular + emissive;
}
#endif

void MAIN()
{
    vec4 colour = vColour;
#if defined(IS_SHEET) && defined(HAS_COLOUR_MAP)
    // A whole pixel from inside the frame, so that no neighbour can bleed in.
    vec4 frame = floor(vUvs + 0.5);
    vec2 pixel = frame.xy + clamp(floor(vNormal.xy * frame.zw), vec2(0.0), frame.zw - 1.0);
    colour *= HAS_COLOUR_MAP(texelFetch(colourMap, min(ivec2(pixel), textureSize(colourMap, 0) - 1), 0));
#elif defined(HAS_COLOUR_MAP)
    colour *= HAS_COLOUR_MAP(texture(colourMap, uvFor(colourUv)));
#endif
#ifdef HAS_ALPHA_MAP
    colour.a *= texture(alphaMap, uvFor(alphaUv)).g;
#endif
#if defined(ADD_LAMPS) && !defined(LIT_AT_VERTICES)
    // Before any pixel is discarded, because its neighbours' derivatives need it.
    colour.rgb = shade(colour.rgb);
#endif
#ifdef TESTS_ALPHA
    if (colour.a < finish[0].w)
        discard;
#endif

#if defined(CASTS_SHADOW)
    vec3 inView = vToEye.xyz / vToEye.w;
#ifdef SHARES_ATLAS
    if (abs(inView.x) > 1.0 || abs(inView.y) > 1.0)
        discard;
#endif
    // Nearness in three base-255 digits. Black is no shadow, which is also what an atlas shows before it is ready.
    vec3 digits = fract(min(0.5 - inView.z * 0.5, 0.999999) * vec3(1.0, 255.0, 65025.0));
    FRAGCOLOR = vec4(digits - vec3(digits.yz / 255.0, 0.0), 1.0);
#elif defined(IS_SKY) || defined(LIT_AT_VERTICES)
    FRAGCOLOR = vec4(fogged(colour.rgb, vToEye.w), colour.a);
#else
    FRAGCOLOR = vec4(fogged(toSrgb(colour.rgb), vToEye.w), colour.a);
#endif
}
