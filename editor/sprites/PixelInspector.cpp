#include "editor/sprites/PixelInspector.h"

#include "editor/sprites/PixelPainting.h"
#include "editor/sprites/Swatches.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Layouts.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QPushButton>

namespace tsumiki {
namespace {

constexpr int kColourSide = 14;
constexpr int kFrameSide = 44;

} // namespace

/// It makes a frame's picture only when that is in view.
class FrameListModel : public QAbstractListModel {
public:
    FrameListModel(SpriteCursor& cursor, QObject* parent) : QAbstractListModel(parent), m_cursor(cursor) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DecorationRole)
            return pixelIcon(m_cursor.pictureOf(index.row()), kFrameSide);
        return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole
            ? fill(PixelInspector::tr("Frame %1"), index.row())
            : QVariant();
    }

    void recount()
    {
        const int count
            = m_cursor.isDrawing() && m_cursor.sprite() ? static_cast<int>(m_cursor.sprite()->frames.size()) : 0;
        if (count == m_count)
            return;
        beginResetModel();
        m_count = count;
        endResetModel();
    }

private:
    SpriteCursor& m_cursor;
    int m_count = 0;
};

PixelInspector::PixelInspector(SpriteCursor& cursor, PixelCommands& commands)
    : m_cursor(cursor),
      m_tools(cursor.tools()),
      m_colour(new QPushButton(tr("Any colour…"))),
      m_own(new Swatches("imageColours", tr("Colours of the image"), kColourSide)),
      m_standard(new Swatches("standardColours", tr("Other colours"), kColourSide)),
      m_frameModel(new FrameListModel(cursor, this)),
      m_frames(new QListView)
{
    m_colour->setObjectName("anyColour");
    m_standard->setColours(standardColours());
    m_frames->setObjectName("frames");
    m_frames->setAccessibleName(tr("Frames"));
    m_frames->setModel(m_frameModel);
    showAsSquares(m_frames, kFrameSide);
    m_frames->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_frames->setMinimumHeight(2 * m_frames->gridSize().height());
    offerOnRightClick(m_frames,
                      QList{commands.addFrameAction(), static_cast<QAction*>(nullptr)} + commands.editActions());

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    for (Swatches* swatches : {m_own, m_standard}) {
        layout->addWidget(headingRow(swatches->accessibleName()));
        layout->addWidget(swatches);
        connect(swatches, &Swatches::chosen, this,
                [this, swatches](int index) { drawWith(swatches->colours()[index]); });
    }
    layout->addWidget(m_colour);
    layout->addWidget(headingRow(tr("Frames"), {commands.addFrameAction()}));
    layout->addWidget(m_frames, 1);

    connect(m_colour, &QPushButton::clicked, this, [this] {
        const QColor colour
            = QColorDialog::getColor(QColor::fromRgba(m_tools.colour()), this, {}, QColorDialog::ShowAlphaChannel);
        if (colour.isValid() && colour.alpha() > 0)
            drawWith(colour.rgba());
    });
    connect(m_frames->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty() && chosen.first().top() != m_cursor.frame())
                    m_cursor.drawFrame(chosen.first().top());
            });
    connect(&m_tools, &PixelTools::colourChanged, this, &PixelInspector::showColour);
    connect(&cursor, &SpriteCursor::changed, this, &PixelInspector::showColour);
    connect(&cursor, &SpriteCursor::changed, this, &PixelInspector::showFrames);
    showColour();
}

void PixelInspector::drawWith(QRgb colour)
{
    using enum PixelTools::Tool;
    m_tools.setColour(colour);
    if (m_tools.tool() != Fill && m_tools.tool() != Line)
        m_tools.setTool(Pencil);
}

void PixelInspector::showColour()
{
    QList<QRgb> own = m_cursor.canvas().colours();
    if (const Sprite* sprite = m_cursor.sprite(); sprite && sprite->colourKey)
        own.removeAll(*sprite->colourKey | ~RGB_MASK);
    m_own->setColours(own);
    for (Swatches* swatches : {m_own, m_standard})
        swatches->mark(swatches->colours().indexOf(m_tools.colour()));
    m_colour->setIcon(swatch(QColor::fromRgba(m_tools.colour())));
}

void PixelInspector::showFrames()
{
    m_frameModel->recount();
    if (m_frames->currentIndex().row() != m_cursor.frame())
        m_frames->setCurrentIndex(m_frameModel->index(m_cursor.frame()));
    m_frames->viewport()->update();
}

} // namespace tsumiki
