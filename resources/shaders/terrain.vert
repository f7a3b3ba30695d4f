VARYING vec3 vPlace;
VARYING vec3 vNormal;
VARYING vec4 vLight; // w is the depth along the view

void MAIN()
{
    vPlace = VERTEX;
    vNormal = NORMAL;
    vLight = vec4(1.0, 1.0, 1.0, depthOf(VERTEX - CAMERA_POSITION, VIEWPROJECTION_MATRIX));
#ifdef LIT_AT_VERTICES
    // Far lights give a flat face one shade all over. Scaling an sRGB colour by this is close to lighting it.
    Spot spot = Spot(VERTEX, NORMAL, NORMAL, vec3(0.0), 1.0, aroundLight(NORMAL), vec3(0.0));
    ADD_LAMPS
    vLight.rgb = pow(max(spot.diffuse / kPi, 0.0), vec3(1.0 / 2.2));
#endif
    POSITION = VIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
