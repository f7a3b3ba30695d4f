VARYING vec3 vPlace;
VARYING vec3 vNormal;
VARYING vec4 vLight; // w is the depth along the view
VARYING vec4 vUv; // z is the time, and w is a TerrainVertex's `touches`
VARYING vec4 vPicture;
VARYING vec4 vSeries;

// `deformations` is a TileAtlas's table: two texels for each picture, which go into vPicture and vSeries.
// `screen[0].z` is the time in seconds. `placing` starts with the forced depth and the depth shift.

void MAIN()
{
    // A map is only ever moved, to lie beside the present one.
    vec3 place = VERTEX + INSTANCE_MODEL_MATRIX[3].xyz;
    vPlace = place;
    vNormal = NORMAL;
    vLight = vec4(1.0, 1.0, 1.0, depthOf(place - CAMERA_POSITION, VIEWPROJECTION_MATRIX));
#ifdef LIT_AT_VERTICES
    // Far lights give a flat face one shade all over. Scaling an sRGB colour by this is close to lighting it.
    Spot spot = Spot(place, NORMAL, NORMAL, vec3(0.0), 1.0, aroundLight(NORMAL), vec3(0.0));
    ADD_LAMPS
    vLight.rgb = pow(max(spot.diffuse / kPi, 0.0), vec3(1.0 / 2.2));
#endif
    vec4 clip = VIEWPROJECTION_MATRIX * vec4(place, 1.0);

    vUv = vec4(UV0, screen[0].z, UV1.y);

    int first = 2 * int(UV1.x + 0.5);
#ifdef IS_FAR
    // Where the smallest copy of its first frame is, whether it goes by level instead, and whether it has edges.
    vec4 picture = texelFetch(deformations, ivec2(first % 1024, first / 1024), 0);
    vec4 series = texelFetch(deformations, ivec2(first % 1024 + 1, first / 1024), 0);
    vec2 toCopy = vec2(picture.z, picture.w - floor(2.0 * picture.w * exp2(-series.z) + 0.001));
    vPicture = vec4(picture.xy + min(series.z, 1.0) * toCopy + 0.5, step(series.y, -0.5), series.w);
#endif
#ifdef IS_PAINTED
    vPicture = texelFetch(deformations, ivec2(first % 1024, first / 1024), 0);
    vSeries = texelFetch(deformations, ivec2(first % 1024 + 1, first / 1024), 0);
    if (vSeries.y > 0.0) {
        vPicture.x += floor(1.5 * vPicture.z) * mod(floor(1000.0 * screen[0].z / vSeries.y), vSeries.x);
        vSeries.x = 1.0;
    }
    clip.z = placing[0].x == 0.0 ? clip.z + placing[0].y * 4e-6 * clip.w : placing[0].x * 0.9999995 * clip.w;
#endif
    POSITION = clip;
}
