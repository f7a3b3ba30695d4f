#include "editor/play/GamePane.h"

#include "editor/play/PlayControls.h"
#include "editor/play/SeekProgressBar.h"
#include "editor/play/Timeline.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Notice.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace tsumiki {

GamePane::GamePane(PlayControls& controls)
    : m_controls(controls),
      m_layout(new QVBoxLayout(this)),
      m_grid(makeAction(this, "grid-beside", tr("Edit the &map beside the game"))),
      m_timeline(new Timeline),
      m_time(new QLabel),
      m_speed(new QComboBox),
      m_remark(new Notice(Severity::Note, "gameRemark"))
{
    m_grid->setIcon(icon("map"));
    m_grid->setCheckable(true);
    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed"));
    for (const auto& [text, times] : {std::pair("¼×", 0.25), {"½×", 0.5}, {"1×", 1.0}, {"2×", 2.0}, {"4×", 4.0}})
        m_speed->addItem(text, times);
    m_time->setToolTip(tr("This moment, and where the recording ends"));
    m_time->setAlignment(Qt::AlignCenter);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 4, 2);
    bar->setSpacing(2);
    const auto addButton = [bar](QAction* action) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setAutoRepeat(action->objectName().startsWith("step"));
        bar->addWidget(button);
    };
    addButton(m_grid);
    for (QAction* action : controls.timeActions())
        addButton(action);
    bar->addWidget(m_timeline, 1);
    bar->addWidget(m_time);
    bar->addWidget(m_speed);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->addWidget(m_remark);
    m_layout->addLayout(bar);
    m_layout->addWidget(new SeekProgressBar(controls));

    connect(m_timeline, &Timeline::sought, this, [this](int tick) { m_controls.player()->seek(tick); });
    connect(m_speed, &QComboBox::activated, this,
            [this] { m_controls.player()->setSpeed(m_speed->currentData().toDouble()); });
    connect(&controls, &PlayControls::playerChanged, this, [this] {
        m_speed->setCurrentText("1×");
        m_remark->hide();
        if (m_controls.player())
            connect(&m_controls.player()->timeMachine(), &TimeMachine::moved, this, &GamePane::showMatch);
        showMatch();
    });
}

void GamePane::borrow(QWidget& viewport)
{
    m_layout->insertWidget(0, &viewport, 1);
    viewport.show();
}

void GamePane::offerOnTimeline(const QList<QAction*>& actions)
{
    m_timeline->addActions(actions);
}

void GamePane::remark(const QString& text)
{
    m_remark->say(text);
}

void GamePane::showMatch()
{
    if (!m_controls.player())
        return m_timeline->showMatch(nullptr);
    const TimeMachine& machine = m_controls.player()->timeMachine();
    m_timeline->showMatch(&machine);
    const QString length = Timeline::secondsOf(machine.length());
    m_time->setText(fill(tr("%1 / %2 s"), Timeline::secondsOf(machine.position()), length));
    // As wide as it may need to be, so that the timeline does not move under the pointer.
    const QString widest(std::max<qsizetype>(length.size(), 6), '0');
    m_time->setFixedWidth(m_time->fontMetrics().horizontalAdvance(fill(tr("%1 / %2 s"), widest, widest)));
}

} // namespace tsumiki
