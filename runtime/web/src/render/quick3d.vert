// What Qt Quick 3D gives a vertex shader, so that the desktop's shaders run here as they are.
#define VARYING out
#define POSITION gl_Position
#define COLOR (vertexColour * INSTANCE_COLOR)

in vec3 VERTEX;
in vec3 NORMAL;
in vec2 UV0;
in vec2 UV1;
in vec4 vertexColour;

uniform mat4 VIEWPROJECTION_MATRIX;
uniform vec3 CAMERA_POSITION;
// Five texels an instance. A batch that starts at -1 is terrain, which is only shifted.
uniform sampler2D instances;
uniform int firstInstance;
uniform vec3 terrainShift;
uniform mat4 worldToTile;
uniform float tileNumber;

mat4 INSTANCE_MODEL_MATRIX;
vec4 INSTANCE_COLOR;
vec4 INSTANCE_DATA;

// Firefox links nothing whose `main` comes before its outputs.
#pragma shader

vec4 instancePart(int part, vec4 ofTerrain)
{
    int index = 5 * (firstInstance + gl_InstanceID) + part;
    return firstInstance < 0 ? ofTerrain : texelFetch(instances, ivec2(index % 1024, index / 1024), 0);
}

void main()
{
    mat4 shifted = mat4(1.0);
    shifted[0].w = terrainShift.x;
    shifted[2].w = terrainShift.z;
    mat4 rows = mat4(instancePart(0, shifted[0]), instancePart(1, shifted[1]), instancePart(2, shifted[2]), shifted[3]);
    INSTANCE_COLOR = instancePart(3, vec4(1.0));
    INSTANCE_DATA = instancePart(4, vec4(0.0));
#ifdef CASTS_SHADOW
    rows = rows * transpose(worldToTile);
#ifdef IS_SHEET
    INSTANCE_DATA.z = tileNumber + kMostTiles * INSTANCE_DATA.z;
#else
    INSTANCE_DATA.zw = vec2(tileNumber, INSTANCE_COLOR.w);
#endif
    INSTANCE_COLOR = rows[3];
#endif
    INSTANCE_MODEL_MATRIX = transpose(rows);
    MAIN();
}
