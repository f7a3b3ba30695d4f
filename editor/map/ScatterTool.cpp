#include "editor/map/ScatterTool.h"

#include "editor/library/Library.h"
#include "editor/map/KindPictures.h"
#include "editor/map/MapTools.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/ListFilter.h"
#include "editor/widgets/PictureIcons.h"
#include "editor/widgets/WhileShown.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QRandomGenerator>

namespace tsumiki {

QString ScatterTool::hint() const
{
    return m_brush.thins ? tr("Drag over the things that are to be fewer.")
                         : tr("Drag to scatter, and Shift+drag to thin out. Ctrl+click several kinds to mix them.");
}

QWidget* ScatterTool::createOptions()
{
    constexpr int largestBrush = 64;
    constexpr int mostVariety = 75;
    auto* page = new QWidget;
    page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    auto* form = new FormLayout(page);
    form->setContentsMargins({});
    const auto addNumber = [&](const QString& label, QSpinBox* box, const QString& suffix, int& number) {
        box->setSuffix(suffix);
        box->setValue(number);
        form->addRow(label, box);
        connect(box, &QSpinBox::valueChanged, this, [this, &number](int value) {
            number = value;
            Q_EMIT changed();
        });
    };
    const auto addTick = [&](const QString& label, const char* name, bool& isOn) {
        auto* box = new QCheckBox(label);
        box->setObjectName(name);
        box->setChecked(isOn);
        form->addRow(box);
        connect(box, &QCheckBox::toggled, this, [this, &isOn](bool isTicked) {
            isOn = isTicked;
            Q_EMIT changed();
        });
    };
    addNumber(tr("Brush size"), spinBox("scatterSize", 1, largestBrush), {}, m_brush.size);
    addNumber(tr("Density"), spinBox("scatterDensity", 1, 100), " %", m_brush.density);
    addNumber(tr("Sizes vary by"), spinBox("scatterVariety", 0, mostVariety), " %", m_brush.variety);
    addTick(tr("Turn each at random"), "scatterTurns", m_brush.turns);
    addTick(tr("Thin out"), "scatterThins", m_brush.thins);
    form->addRow(createKindList());
    return page;
}

QWidget* ScatterTool::createKindList()
{
    constexpr int pictureSide = 40;
    Document& document = m_tools.cursor().document();
    auto* list = new QListWidget;
    list->setObjectName("scatterKinds");
    list->setAccessibleName(tr("What to scatter"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setIconSize({pictureSide, pictureSide});
    list->setGridSize({pictureSide + 26, pictureSide + list->fontMetrics().height() + 8});
    auto* pictures = new KindPictures(document);
    pictures->setParent(list);
    const auto refresh = whileShown(list, [=, this, &document] {
        const Dictionary<Kind>& own = document.project().settings.kinds;
        QStringList names = kindsToScatter() + own.names();
        names.removeDuplicates();
        m_brush.kinds.removeIf([&](const QString& kind) { return !names.contains(kind); });
        PictureIcons ours(library(), pictureSide);
        const QSignalBlocker blocker(list);
        // The rows stay where they can, so that the list keeps its place.
        while (list->count() > names.size())
            delete list->takeItem(list->count() - 1);
        for (int row = 0; row < names.size(); ++row) {
            const QString& name = names[row];
            const QImage picture = own.contains(name) ? pictures->of(name) : QImage();
            QListWidgetItem* item = row < list->count() ? list->item(row) : new QListWidgetItem(list);
            item->setText(name);
            item->setIcon(!own.contains(name)    ? ours[name]
                              : picture.isNull() ? icon("kind")
                                                 : QIcon(QPixmap::fromImage(picture)));
            item->setSelected(m_brush.kinds.contains(name));
        }
    });
    connect(&document, &Document::filesChanged, list, refresh);
    connect(&document, &Document::opened, list, refresh);
    connect(pictures, &KindPictures::changed, list, refresh);
    connect(list, &QListWidget::itemSelectionChanged, this, [this, list] {
        m_brush.kinds.clear();
        for (const QListWidgetItem* item : list->selectedItems())
            m_brush.kinds << item->text();
    });
    refresh();
    return column({filterOver(list, "scatterKinds/filter"), list}, list);
}

Result<> ScatterTool::press(const Drag& drag)
{
    ScatterBrush brush = m_brush;
    brush.thins = brush.thins != drag.modifiers.testFlag(Qt::ShiftModifier);
    MapCursor& cursor = m_tools.cursor();
    m_stroke.emplace(cursor.document(), cursor.mapName(), brush, drag.start, QRandomGenerator::global()->generate64());
    return m_stroke->moveTo(drag.start);
}

} // namespace tsumiki
