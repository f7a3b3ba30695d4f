#pragma once

#include <QMatrix4x4>
#include <QRgb>

#include <array>
#include <map>
#include <set>

namespace tsumiki {

/// What a MagicaVoxel file says. It points into the file's bytes, and throws `std::exception` for damage.
class VoxFile {
public:
    explicit VoxFile(QByteArrayView bytes);

    using Cell = std::array<int, 3>;
    /// What MagicaVoxel calls a model.
    struct Shape {
        Cell size{};
        /// Four bytes each: x, y, z and a colour.
        QByteArrayView voxels = {};
    };
    /// One entry of the palette. The numbers are from 0 to 1.
    struct Surface {
        QRgb colour = 0;
        double transparency = 0;
        double glow = 0;
        double metal = 0;
        double roughness = 1;
    };
    /// A shape where the scene has it in one frame.
    struct Placement {
        /// Tells apart the places at which the scene has shapes. It is the same in every frame.
        int object = 0;
        int shape = 0;
        QMatrix4x4 place = {};
        QString name = {};
    };

    /// Of what is visible, in each frame. A still scene has one.
    std::vector<std::vector<Placement>> frames() const;

    std::vector<Shape> shapes;
    std::array<Surface, 256> surfaces;
    /// How long a voxel is along each axis.
    QVector3D voxelScale{1, 1, 1};

private:
    struct Node {
        QString name;
        bool isHidden = false;
        bool loops = false;
        int layer = -1;
        std::vector<int> children;
        /// Both by the frame at which each begins.
        std::map<int, QMatrix4x4> places;
        std::map<int, int> shapes;
    };
    struct Walk;

    void readChunk(QByteArrayView id, QByteArrayView body);
    void readNode(QByteArrayView id, QByteArrayView body);
    void visit(Walk& walk, int id, Placement placement, int depth) const;

    Cell m_nextSize{};
    std::map<int, Node> m_nodes;
    std::set<int> m_hiddenLayers;
    int m_lastFrame = 0;
};

QString tooManyVoxObjects();

} // namespace tsumiki
