#include "editor/play/SeekProgressBar.h"

#include "editor/play/PlayControls.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace tsumiki {

namespace {

/// Most seeks are over by then, and the bar would only flicker.
constexpr std::chrono::milliseconds kSeekProgressDelay{300};

} // namespace

SeekProgressBar::SeekProgressBar(PlayControls& controls) : m_controls(controls), m_progress(new QProgressBar)
{
    m_progress->setObjectName("seekProgress");
    m_progress->setFormat(tr("Playing up to here again: %p%"));
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelSeek");
    cancel->setToolTip(tr("Pause where it has got to. The rest of the recording stays."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 2);
    layout->addWidget(m_progress, 1);
    layout->addWidget(cancel);
    hide();

    m_delay.setSingleShot(true);
    m_delay.setInterval(kSeekProgressDelay);
    connect(&m_delay, &QTimer::timeout, this, &QWidget::show);
    connect(cancel, &QPushButton::clicked, this, [this] {
        if (const std::optional<int> tick = seekingAt())
            m_controls.player()->seek(*tick);
    });
    connect(&controls, &PlayControls::playerChanged, this, [this] {
        if (m_controls.player())
            connect(&m_controls.player()->timeMachine(), &TimeMachine::moved, this, &SeekProgressBar::showProgress);
        showProgress();
    });
}

std::optional<int> SeekProgressBar::seekingAt() const
{
    return m_controls.player() ? m_controls.player()->timeMachine().seekingAt() : std::nullopt;
}

void SeekProgressBar::showProgress()
{
    const std::optional<int> tick = seekingAt();
    if (!tick) {
        m_delay.stop();
        hide();
        return;
    }
    m_progress->setRange(0, std::max(m_controls.player()->timeMachine().position(), 1));
    m_progress->setValue(*tick);
    if (isHidden() && !m_delay.isActive())
        m_delay.start();
}

} // namespace tsumiki
