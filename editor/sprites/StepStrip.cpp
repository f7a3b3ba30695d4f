#include "editor/sprites/StepStrip.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Layouts.h"

#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QToolBar>

namespace tsumiki {

namespace {

constexpr QSize kStepSize(48, 48);
constexpr int kStripHeight = 112;

} // namespace

StepStrip::StepStrip(SpriteCursor& cursor, QWidget* parent)
    : QWidget(parent),
      m_cursor(cursor),
      m_list(new QListWidget),
      m_duration(spinBox("duration", 1, ClipStep::kLongestMilliseconds)),
      m_current(new QLabel),
      m_earlier(makeAction(this, "earlier", tr("Move the step earlier"), Qt::CTRL | Qt::Key_Left)),
      m_later(makeAction(this, "later", tr("Move the step later"), Qt::CTRL | Qt::Key_Right)),
      m_remove(makeAction(this, "remove", tr("Remove the step"), Qt::Key_Delete)),
      m_onionSkin(makeAction(this, "onion-skin", tr("Onion skin")))
{
    m_list->setObjectName("steps");
    m_list->setAccessibleName(tr("Steps"));
    m_list->setFlow(QListView::LeftToRight);
    m_list->setIconSize(kStepSize);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->addActions({m_earlier, m_later, m_remove});
    offerOnRightClick(m_list, m_list->actions());
    for (QAction* action : m_list->actions())
        action->setShortcutContext(Qt::WidgetShortcut);
    m_onionSkin->setCheckable(true);
    m_onionSkin->setChecked(true);
    m_duration->setSuffix(tr(" ms"));
    m_duration->setSingleStep(10);
    m_duration->setFixedWidth(90);
    m_duration->setAccessibleName(tr("How long the selected steps last"));
    m_duration->setToolTip(m_duration->accessibleName());
    m_current->setObjectName("currentStep");
    m_current->setFixedSize(kStripHeight, kStripHeight);
    m_current->setAlignment(Qt::AlignCenter);

    QToolBar* tools = toolRow({m_earlier, m_later, m_remove, m_onionSkin, nullptr});
    tools->addWidget(m_duration);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(column({tools, m_list}, m_list), 1);
    row->addWidget(m_current);
    setFixedHeight(kStripHeight);

    connect(m_earlier, &QAction::triggered, this, [this] { moveStep(m_list->currentRow(), m_list->currentRow() - 1); });
    connect(m_later, &QAction::triggered, this, [this] { moveStep(m_list->currentRow(), m_list->currentRow() + 1); });
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, [this] {
        // A drop may move several rows, one after another.
        std::vector<int> order(m_list->count());
        for (int at = 0; at < m_list->count(); ++at)
            order[at] = m_list->item(at)->data(Qt::UserRole).toInt();
        QMetaObject::invokeMethod(
            this,
            [this, order, old = steps()] {
                m_cursor.editSteps(
                    tr("Reorder steps"),
                    [&](std::vector<ClipStep>& all) {
                        all.clear();
                        for (const int index : order)
                            all.push_back(old[index]);
                    },
                    m_cursor.document().gestureOf("steps"));
            },
            Qt::QueuedConnection);
    });
    connect(m_remove, &QAction::triggered, this, [this] {
        m_cursor.editSteps(m_remove->text(), [this](std::vector<ClipStep>& all) {
            for (int at = m_list->count() - 1; at >= 0; --at) {
                if (m_list->item(at)->isSelected())
                    all.erase(all.begin() + at);
            }
        });
    });
    connect(m_duration, &QSpinBox::valueChanged, this, [this](int milliseconds) {
        const auto time = [&](std::vector<ClipStep>& all) {
            for (const QListWidgetItem* item : m_list->selectedItems())
                all[m_list->row(item)].milliseconds = milliseconds;
        };
        m_cursor.editSteps(tr("Change a duration"), time,
                           m_cursor.document().gestureOf(fill("duration %1", m_list->currentRow())));
    });
    connect(m_onionSkin, &QAction::toggled, this, &StepStrip::showCurrent);
    connect(m_list, &QListWidget::currentRowChanged, this, &StepStrip::showCurrent);
    connect(&cursor, &SpriteCursor::changed, this, &StepStrip::refresh);
    refresh();
}

std::vector<ClipStep> StepStrip::steps() const
{
    return m_cursor.clip() && !m_cursor.image().isNull() ? m_cursor.clip()->stepsOf(m_cursor.direction())
                                                         : std::vector<ClipStep>();
}

QImage StepStrip::pictureOfStep(const ClipStep& step) const
{
    const bool isMirror = m_cursor.clip()->tracks.at(m_cursor.direction()).mirrorOf.has_value();
    const QImage picture = m_cursor.sheet().pictureOf(m_cursor.sprite()->frames[step.frame]);
    return isMirror ? picture.transformed(QTransform::fromScale(-1, 1)) : picture;
}

void StepStrip::moveStep(int from, int to)
{
    m_cursor.editSteps(tr("Reorder steps"), [&](std::vector<ClipStep>& all) { std::swap(all[from], all[to]); });
    m_list->setCurrentRow(to, QItemSelectionModel::ClearAndSelect);
}

void StepStrip::refresh()
{
    const std::vector<ClipStep> all = steps();
    {
        const QSignalBlocker blocker(m_list);
        while (m_list->count() > std::ssize(all))
            delete m_list->takeItem(m_list->count() - 1);
        for (int at = 0; at < std::ssize(all); ++at) {
            QListWidgetItem* item = at < m_list->count() ? m_list->item(at) : new QListWidgetItem(m_list);
            item->setIcon(QPixmap::fromImage(pictureOfStep(all[at]).scaled(kStepSize, Qt::KeepAspectRatio)));
            item->setToolTip(fill(tr("Frame %1, %2 ms"), all[at].frame, all[at].milliseconds));
            item->setData(Qt::AccessibleTextRole, item->toolTip());
            item->setData(Qt::UserRole, at);
        }
        if (m_list->selectedItems().isEmpty())
            m_list->setCurrentRow(std::max(m_list->currentRow(), 0), QItemSelectionModel::ClearAndSelect);
    }
    showCurrent();
}

void StepStrip::showCurrent()
{
    const std::vector<ClipStep> all = steps();
    const int row = m_list->currentRow();
    const bool isStep = row >= 0 && row < std::ssize(all);
    m_earlier->setEnabled(isStep && row > 0);
    m_later->setEnabled(isStep && row + 1 < std::ssize(all));
    m_remove->setEnabled(isStep);
    m_duration->setEnabled(isStep);
    m_current->clear();
    if (!isStep)
        return;
    showValue(m_duration, all[row].milliseconds);

    // The step before shows through in red, and the one after in blue.
    QImage picture = pictureOfStep(all[row]).convertedTo(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    for (const auto& [offset, tint] : {std::pair(-1, QColor(255, 70, 70, 140)), {1, QColor(70, 150, 255, 140)}}) {
        QImage ghost = pictureOfStep(all[(row + offset + all.size()) % all.size()]).convertedTo(picture.format());
        QPainter tinter(&ghost);
        tinter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tinter.fillRect(ghost.rect(), tint);
        tinter.end();
        if (m_onionSkin->isChecked())
            painter.drawImage(0, 0, ghost);
    }
    painter.end();
    const int longest = std::max(picture.width(), picture.height());
    m_current->setPixmap(QPixmap::fromImage(picture.scaled(
        longest <= kStripHeight ? picture.size() * std::floor(static_cast<double>(kStripHeight) / longest)
                                : m_current->size(),
        Qt::KeepAspectRatio)));
}

} // namespace tsumiki
