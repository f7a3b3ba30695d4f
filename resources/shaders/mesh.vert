VARYING vec3 vPlace;
VARYING vec3 vNormal;
VARYING vec4 vToEye; // w is the depth along the view
VARYING vec4 vColour;
VARYING vec4 vUvs;

// `placing` has: forced depth, depth shift, -1 if mirrored, and texels a vertex; then point size, and whether it shrinks.

#ifdef DEFORMS
vec4 entry(sampler2D table, int index)
{
    return texelFetch(table, ivec2(index % 1024, index / 1024), 0);
}

void deform(inout vec3 place, inout vec3 normal, int firstBone, int firstWeight)
{
    int texels = int(placing[0].w);
    int first = gl_VertexIndex * texels;
    for (int target = 0; firstWeight >= 0 && 2 + 2 * target < texels; ++target) {
        float weight = entry(poses, firstWeight + target).x;
        place += weight * entry(deformations, first + 2 + 2 * target).xyz;
        normal += weight * entry(deformations, first + 3 + 2 * target).xyz;
    }
    if (firstBone < 0)
        return;
    ivec4 joints = firstBone + 3 * ivec4(entry(deformations, first));
    vec4 weights = entry(deformations, first + 1);
    mat3x4 skin = mat3x4(0.0);
    for (int influence = 0; influence < 4; ++influence) {
        int joint = joints[influence];
        skin += weights[influence] * mat3x4(entry(poses, joint), entry(poses, joint + 1), entry(poses, joint + 2));
    }
    place = vec4(place, 1.0) * skin;
    normal = vec4(normal, 0.0) * skin;
}
#endif

void MAIN()
{
    vec3 place = VERTEX;
    vec3 normal = NORMAL;
#ifdef DEFORMS
    deform(place, normal, int(INSTANCE_DATA.x), int(INSTANCE_DATA.y));
#endif
    vPlace = (INSTANCE_MODEL_MATRIX * vec4(place, 1.0)).xyz;
    vUvs = vec4(UV0, UV1);

#ifdef CASTS_SHADOW
    // Here an instance's matrix and colour are the four rows of its way to one tile's clip space.
    float w = dot(INSTANCE_COLOR, vec4(place, 1.0));
    vec2 inAtlas = (vPlace.xy + w * (2.0 * tileCorner(mod(INSTANCE_DATA.z, kMostTiles)) + 1.0)) / atlas[0].xy - w;
    vToEye = vec4(vPlace, w);
    vColour = vec4(INSTANCE_DATA.w);
    vNormal = normal;
#ifdef IS_SHEET
    vColour = vec4(1.0);
    vNormal = vec3(UV0.x, 1.0 - UV0.y, 0.0);
    vUvs = vec4(INSTANCE_DATA.xy, floor(INSTANCE_DATA.z / kMostTiles), INSTANCE_DATA.w);
#endif
    POSITION = vec4(inAtlas, vPlace.z, w);
#else
    // Cofactors keep a normal square to its surface under any scale.
    mat3 shape = mat3(INSTANCE_MODEL_MATRIX);
    mat3 cofactors = mat3(cross(shape[1], shape[2]), cross(shape[2], shape[0]), cross(shape[0], shape[1]));
    vNormal = normalize(cofactors * normal) * sign(dot(shape[0], cofactors[0]));

    mat4 worldToClip = VIEWPROJECTION_MATRIX;
    vec3 fromEye = vPlace - CAMERA_POSITION;
    bool isFlatView = worldToClip[0].w == 0.0 && worldToClip[1].w == 0.0 && worldToClip[2].w == 0.0;
    vec3 forward = vec3(worldToClip[0].z, worldToClip[1].z, worldToClip[2].z);
    vToEye = vec4(isFlatView ? -normalize(forward) : -fromEye, depthOf(fromEye, worldToClip));

#ifdef HAS_VERTEX_COLOURS
    vColour = COLOR;
#else
    vColour = INSTANCE_COLOR;
#endif
#ifdef IS_SHEET
    // It is lit as if it were level, so the normal is free to say where in the frame this corner is.
    vNormal = vec3(UV0.x, 1.0 - UV0.y, 0.0);
    vUvs = INSTANCE_DATA;
#endif
#ifdef LIT_AT_VERTICES
    Spot spot = Spot(vPlace, vNormal, normalize(vToEye.xyz), vec3(0.0), finish[2].x, aroundLight(vNormal), vec3(0.0));
#ifdef IS_STANDARD
    makeStandard(spot, vColour.rgb, 0.0);
#endif
    ADD_LAMPS
    vColour.rgb = toSrgb(vColour.rgb * spot.diffuse / kPi + spot.specular + finish[0].rgb);
#endif
#ifdef IS_SKY
    vColour.rgb = toSrgb(vColour.rgb);
#endif

    vec4 clip = worldToClip * vec4(vPlace, 1.0);
#ifdef IS_SHEET
    // Sprites in a row lie in one plane, where rounding would choose between them pixel by pixel. So in depth alone each
    // is tilted a little, and they overlap as roof tiles do. The eye's own clip z scales that to the lens.
    vec3 right = normalize(vec3(worldToClip[0].x, worldToClip[1].x, worldToClip[2].x));
    float across = dot(mat3(INSTANCE_MODEL_MATRIX) * place, right);
    clip.z -= isFlatView ? 0.0 : 0.001 * across * (worldToClip * vec4(CAMERA_POSITION, 1.0)).z;
#endif
    clip.z = placing[0].x == 0.0 ? clip.z + placing[0].y * 4e-6 * clip.w : placing[0].x * 0.9999995 * clip.w;
    POSITION = clip;
#endif

#ifdef DRAWS_POINTS
#ifdef CASTS_SHADOW
    gl_PointSize = 1.0;
#else
    bool shrinks = placing[1].y > 0.0 && !isFlatView;
    gl_PointSize = placing[1].x * screen[0].y * (shrinks ? 0.5 * screen[0].x / vToEye.w : 1.0);
#endif
#endif
}
