VARYING vec3 vPlace;
VARYING vec3 vNormal;
VARYING vec4 vLight;

// `marks` has three rectangles of cells: the map, the editor's selection, and the cells under its pointer.
// Its last vector starts with 1 while `alphaMap` says which cells the player can reach.

const vec3 kSelectionColour = vec3(1.0, 0.78, 0.2);
const vec3 kOutOfReachColour = vec3(0.45, 0.05, 0.3);

float isIn(vec4 area, vec2 cell)
{
    vec2 inside = step(area.xy, cell) * (1.0 - step(area.zw, cell));
    return inside.x * inside.y;
}

void MAIN()
{
    // Faces are merged, so a pixel finds its own block: half a block behind it, in cells from the map's corner.
    vec3 inCells = vPlace + vec3(marks[0].z, 0.0, marks[0].w) * 0.5 - vNormal * 0.5;
    vec3 colour = textureLod(colourMap, vec2((inCells.y + 1.0) / 256.0, 0.5), 0.0).rgb;

#ifdef LIT_AT_VERTICES
    colour *= vLight.rgb;
#else
    Spot spot = Spot(vPlace, vNormal, vNormal, vec3(0.0), 1.0, aroundLight(vNormal), vec3(0.0));
    ADD_LAMPS
    colour *= pow(max(spot.diffuse / kPi, 0.0), vec3(1.0 / 2.2));
#endif

    vec3 blocksAPixel = fwidth(inCells) + 1e-6;
    vec3 pixelsToEdges = (0.5 - abs(fract(inCells) - 0.5)) / blocksAPixel;
    float toEdge = min(pixelsToEdges.x, min(pixelsToEdges.y, pixelsToEdges.z));
    // Edges fade out before they crowd into a shimmer.
    float nearness = clamp(1.25 - 5.0 * max(blocksAPixel.x, max(blocksAPixel.y, blocksAPixel.z)), 0.0, 1.0);
    colour *= 1.0 - 0.24 * nearness * clamp(1.3 - toEdge, 0.0, 1.0);

    if (marks[3].x > 0.0 && textureLod(alphaMap, inCells.xz / marks[0].zw, 0.0).r < 0.5)
        colour = mix(colour, kOutOfReachColour, 0.6);

    // A marked cell is outlined, and keeps its own colour inside. From afar it is tinted instead.
    float outline = mix(0.55, clamp(2.4 - toEdge, 0.0, 1.0), min(2.5 * nearness, 1.0));
    colour = mix(colour, vec3(1.0), max(outline, 0.25) * isIn(marks[2], inCells.xz));
    colour = mix(colour, kSelectionColour, outline * isIn(marks[1], inCells.xz));
    FRAGCOLOR = vec4(fogged(colour, vLight.w), 1.0);
}
