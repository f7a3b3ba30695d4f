VARYING vec3 vPlace;
VARYING vec3 vNormal;
VARYING vec4 vLight;
VARYING vec4 vUv;
VARYING vec4 vPicture;
VARYING vec4 vSeries;

// `marks` has three rectangles of cells: the map, the editor's selection, and the cells under its pointer.
// Its last vector starts with 1 while `alphaMap` says which cells the player can reach, and then has 1 while pictures
// show their cells' edges, and 1 while plain colours do. `screen[0].w` is how many pixels across make one that is seen.
// `placing[1].zw` is the first corner of the map that is drawn, which may be beside the present one.
// `colourMap` is a TileAtlas, whose first row starts with the level colours.

const vec3 kSelectionColour = vec3(1.0, 0.78, 0.2);
const vec3 kOutOfReachColour = vec3(0.45, 0.05, 0.3);

float isIn(vec4 area, vec2 cell)
{
    vec2 inside = step(area.xy, cell) * (1.0 - step(area.zw, cell));
    return inside.x * inside.y;
}

float isLiquid()
{
    return float(abs(vUv.w - 1.0) < 0.5);
}

#ifdef SHADES_CORNERS
// What each of four corners that are this far off leaves of the light, where `isThere`.
float lightBeside(vec4 away, vec4 isThere)
{
    vec4 nearness = clamp(1.0 - away / 0.7, 0.0, 1.0);
    vec4 left = 1.0 - 0.3 * isThere * nearness * nearness;
    return left.x * left.y * left.z * left.w;
}

float lightInCorners(vec2 inCell)
{
    int shade = int(0.5 * vUv.w + 0.25);
    vec4 sides = vec4(notEqual(ivec4(shade) & ivec4(1, 2, 4, 8), ivec4(0)));
    if (abs(vNormal.y) < 0.5) {
        float along = abs(vNormal.x) > 0.5 ? inCell.y : inCell.x;
        float foot = float(shade >> 2) - 1.0;
        return lightBeside(vec4(along, 1.0 - along, vPlace.y - foot, 1.0), vec4(sides.xy, step(-0.5, foot), 0.0));
    }
    vec4 toSides = vec4(inCell.y, 1.0 - inCell.x, 1.0 - inCell.y, inCell.x);
    vec4 corners = vec4(notEqual(ivec4(shade) & ivec4(16, 32, 64, 128), ivec4(0))) * (1.0 - sides) * (1.0 - sides.yzwx);
    return lightBeside(toSides, sides) * lightBeside(sqrt(toSides * toSides + toSides.yzwx * toSides.yzwx), corners);
}
#endif

#ifdef IS_PAINTED
vec4 pictureAt(vec3 inCells)
{
    vec4 picture = floor(vPicture + 0.5);
    vec3 block = floor(inCells);
    float luck = fract(fract(dot(block, vec3(0.1031, 0.1137, 0.0973))) * (fract(dot(block.xz, vec2(0.7548, 0.5698))) + 41.0));
    float frame = vSeries.y < -0.5 ? clamp(block.y + 1.0, 0.0, 255.0) : floor(luck * floor(vSeries.x + 0.5));

    // The copy whose texels are nearest to a pixel in size.
    vec2 texelsAPixel = fwidth(vUv.xy) * picture.zw + 1e-6;
    float halvings = clamp(floor(log2(max(texelsAPixel.x, texelsAPixel.y)) + 0.5), 0.0, floor(vSeries.z + 0.5));
    float scale = exp2(-halvings);
    vec2 size = floor(picture.zw * scale + 0.001);
    vec2 corner = picture.xy + vec2(floor(1.5 * picture.z) * frame, 0.0)
        + min(halvings, 1.0) * vec2(picture.z, picture.w - floor(2.0 * picture.w * scale + 0.001));

    // From near, two texels blend only in the one pixel that is on the line between them.
    vec2 texel = fract(vUv.xy) * size;
    vec2 line = floor(texel + 0.5);
    texel = line + clamp((texel - line) / min(texelsAPixel, 1.0), -0.5, 0.5);
    vec4 colour = textureLod(colourMap, (corner + clamp(texel, vec2(0.5), size - 0.5)) / vec2(textureSize(colourMap, 0)), 0.0);
    colour.rgb /= max(colour.a, 1e-4);

#ifdef IS_BLENDED
    float ripple = sin(2.3 * inCells.x + 1.7 * vUv.z + sin(1.9 * inCells.z + vUv.z)) * sin(2.9 * inCells.z - 1.3 * vUv.z);
    colour.rgb *= 1.0 + 0.07 * ripple * isLiquid();
#endif
    return colour;
}
#endif

void MAIN()
{
    // Faces are merged, so a pixel finds its own block: half a block behind it, in cells from the map's corner.
    vec3 inCells = vPlace - vec3(placing[1].z, 0.0, placing[1].w);
#ifdef IS_PAINTED
    // A ramp, a tile and a liquid's surface count as tops, but lie at no whole level.
    bool isWall = abs(vNormal.y) < 0.5;
    inCells -= isWall ? vNormal * 0.5 : vec3(0.0);
    inCells.y = isWall ? inCells.y : abs(vNormal.y) < 0.9 ? 0.5 : floor(inCells.y - vNormal.y * 0.5) + 0.5;
    vec4 picture = pictureAt(inCells);
    float hasEdges = max(vSeries.w * (1.0 - isLiquid()) * marks[3].z, 0.5 * marks[3].y);
#elif defined(IS_FAR)
    inCells -= vNormal * 0.5;
    float level = floor(clamp(inCells.y + 1.0, 0.0, 255.0));
    vec4 picture = texelFetch(colourMap, ivec2(vPicture.x + vPicture.z * level, vPicture.y), 0);
    float hasEdges = vPicture.w * marks[3].z;
#else
    inCells -= vNormal * 0.5;
    vec4 picture = texelFetch(colourMap, ivec2(clamp(inCells.y + 1.0, 0.0, 255.0), 0), 0);
    float hasEdges = marks[3].z;
#endif
    vec3 colour = picture.rgb;

#ifdef LIT_AT_VERTICES
    colour *= vLight.rgb;
#else
    Spot spot = Spot(vPlace, vNormal, vNormal, vec3(0.0), 1.0, aroundLight(vNormal), vec3(0.0));
    ADD_LAMPS
    colour *= pow(max(spot.diffuse / kPi, 0.0), vec3(1.0 / 2.2));
#endif
#ifdef SHADES_CORNERS
    colour *= lightInCorners(fract(inCells.xz));
#endif

#ifdef SHOWS_EDGES
    vec3 blocksAPixel = fwidth(inCells) * screen[0].w + 1e-6;
    vec3 pixelsToEdges = (0.5 - abs(fract(inCells) - 0.5)) / blocksAPixel;
    float toEdge = min(pixelsToEdges.x, min(pixelsToEdges.y, pixelsToEdges.z));
    // Edges fade out before they crowd into a shimmer.
    float nearness = clamp(1.25 - 5.0 * max(blocksAPixel.x, max(blocksAPixel.y, blocksAPixel.z)), 0.0, 1.0);
    colour *= 1.0 - 0.24 * hasEdges * nearness * clamp(1.3 - toEdge, 0.0, 1.0);
#endif

#ifdef MARKS_CELLS
    if (marks[3].x > 0.0 && textureLod(alphaMap, inCells.xz / marks[0].zw, 0.0).r < 0.5)
        colour = mix(colour, kOutOfReachColour, 0.6);

    // A marked cell is outlined, and keeps its own colour inside. From afar it is tinted instead.
    float outline = mix(0.55, clamp(2.4 - toEdge, 0.0, 1.0), min(2.5 * nearness, 1.0));
    colour = mix(colour, vec3(1.0), max(outline, 0.25) * isIn(marks[2], inCells.xz));
    colour = mix(colour, kSelectionColour, outline * isIn(marks[1], inCells.xz));
#endif
    FRAGCOLOR = vec4(fogged(colour, vLight.w), picture.a);
}
