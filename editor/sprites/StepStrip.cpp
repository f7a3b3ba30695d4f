#include "editor/sprites/StepStrip.h"

#include "editor/sprites/PixelPainting.h"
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
constexpr int kStripHeightWhileDrawing = 88;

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

    connect(m_earlier, &QAction::triggered, this, [this] { moveStep(m_list->currentRow(), m_list->currentRow() - 1); });
    connect(m_later, &QAction::triggered, this, [this] { moveStep(m_list->currentRow(), m_list->currentRow() + 1); });
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, [this] {
        // A drop may move several rows, one after another.
        std::vector<int> order(m_list->count());
        for (int at = 0; at < m_list->count(); ++at)
            order[at] = m_list->item(at)->data(Qt::UserRole).toInt();
        QMetaObject::invokeMethod(
            this,
            [this, order, old = m_cursor.steps()] {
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
    connect(m_list, &QListWidget::currentRowChanged, this, &StepStrip::drawCurrent);
    connect(m_list, &QListWidget::clicked, this, &StepStrip::drawCurrent);
    connect(&cursor, &SpriteCursor::changed, this, &StepStrip::refresh);
    refresh();
}

QImage StepStrip::pictureOfStep(const ClipStep& step) const
{
    const bool isMirror = m_cursor.clip()->tracks.at(m_cursor.direction()).mirrorOf.has_value();
    const QImage picture = m_cursor.pictureOf(step.frame);
    return isMirror ? picture.transformed(QTransform::fromScale(-1, 1)) : picture;
}

void StepStrip::moveStep(int from, int to)
{
    m_cursor.editSteps(tr("Reorder steps"), [&](std::vector<ClipStep>& all) { std::swap(all[from], all[to]); });
    m_list->setCurrentRow(to, QItemSelectionModel::ClearAndSelect);
}

void StepStrip::drawCurrent()
{
    const std::vector<ClipStep> all = m_cursor.steps();
    if (const int row = m_list->currentRow(); m_cursor.isDrawing() && row >= 0 && row < std::ssize(all))
        m_cursor.chooseFrame(all[row].frame);
}

void StepStrip::refresh()
{
    // The frame that is drawn has an onion skin of its own.
    m_current->setHidden(m_cursor.isDrawing());
    m_onionSkin->setVisible(!m_cursor.isDrawing());
    setFixedHeight(m_cursor.isDrawing() ? kStripHeightWhileDrawing : kStripHeight);
    const std::vector<ClipStep> all = m_cursor.steps();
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
        const auto drawn = std::ranges::find(all, m_cursor.frame(), &ClipStep::frame);
        const int row = m_list->currentRow();
        if (m_cursor.isDrawing() && drawn != all.end() && (row < 0 || all[row].frame != m_cursor.frame()))
            m_list->setCurrentRow(static_cast<int>(drawn - all.begin()), QItemSelectionModel::ClearAndSelect);
        else if (m_list->selectedItems().isEmpty())
            m_list->setCurrentRow(std::max(m_list->currentRow(), 0), QItemSelectionModel::ClearAndSelect);
    }
    showCurrent();
}

void StepStrip::showCurrent()
{
    const std::vector<ClipStep> all = m_cursor.steps();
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
    if (m_cursor.isDrawing())
        return;

    const auto pictureAt = [&](int offset) { return pictureOfStep(all[(row + offset + all.size()) % all.size()]); };
    const QImage step = pictureAt(0);
    QImage picture = m_onionSkin->isChecked() ? onionSkin(pictureAt(-1), pictureAt(1), step.size())
                                              : onionSkin({}, {}, step.size());
    QPainter(&picture).drawImage(0, 0, step);
    m_current->setPixmap(crisplyFitted(picture, m_current->size()));
}

} // namespace tsumiki
