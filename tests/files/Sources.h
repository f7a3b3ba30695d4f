#pragma once

#include <QString>

namespace tsumiki {

/// A MagicaVoxel file with no palette: a bar of three white voxels along x, placed twice, the second time 10 up.
QByteArray voxOfTwoBars();
/// One with frames, materials and a scale.
QByteArray voxOfEverything();

/// An Aseprite file of two frames of 2 × 1 pixels, which last 50 and 70 ms and are tagged `walk`. The second frame's
/// cel is linked to the first's, a pixel further right. Its colour is `red`, 0, 0, under a hidden layer.
QByteArray asepriteOfADot(quint8 red);
/// One with a palette, a profile, a blended group, a tilemap, a tag and a slice.
QByteArray asepriteOfEverything();

/// With one loop in a `smpl` chunk, and another in an ID3 tag.
QByteArray wavOfTwoLoops();

/// A GIF of two frames of one pixel, a red one and a blue one.
QByteArray gifOfTwoDots();

/// `Glb::hills` as Assimp writes a file with that ending.
QByteArray hillsAs(const QString& ending);

} // namespace tsumiki
