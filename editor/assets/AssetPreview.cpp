#include "AssetPreview.h"

#include "GameView.h"
#include "Icons.h"
#include "JsonText.h"
#include "Showcase.h"
#include "Viewport.h"
#include "Waveform.h"

#include <QComboBox>
#include <QFutureWatcher>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>
#include <QWheelEvent>
#include <QtConcurrentRun>

namespace tsumiki {
namespace {

enum Page { kEmptyPage, kSoundPage, kRuntimePage };

} // namespace

AssetPreview::AssetPreview(QWidget* parent)
    : QWidget(parent),
      m_pages(new QStackedWidget),
      m_waveform(new QLabel),
      m_playSound(new QPushButton(icon("play"), tr("Listen"))),
      m_clips(new QComboBox)
{
    auto* empty = new QLabel(tr("Select an asset to see it here."));
    empty->setAlignment(Qt::AlignCenter);
    empty->setWordWrap(true);
    empty->setForegroundRole(QPalette::PlaceholderText);
    m_waveform->setObjectName("waveform");
    m_waveform->setScaledContents(true);
    m_waveform->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->addWidget(empty);
    m_pages->addWidget(m_waveform);
    m_clips->setAccessibleName(tr("Clip"));
    m_clips->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_playSound->setObjectName("listen");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_clips);
    layout->addWidget(m_playSound);
    m_clips->hide();
    m_playSound->hide();

    m_animation.setInterval(33);
    connect(&m_animation, &QTimer::timeout, this, &AssetPreview::invalidate);
    connect(m_clips, &QComboBox::activated, this, [this](int index) { playClip(index - 1); });
    connect(m_playSound, &QPushButton::clicked, this, [this] {
        m_speaker.stopAll();
        m_speaker.play("sound");
    });
}

void AssetPreview::showAsset(AssetType type, const QByteArray& bytes)
{
    if (type == m_type && bytes == m_bytes)
        return;
    m_type = type;
    m_bytes = bytes;
    m_animation.stop();
    m_speaker.stopAll();
    m_clips->clear();
    m_clips->hide();
    m_playSound->setVisible(type == AssetType::Sound);
    if (type == AssetType::Unknown)
        m_pages->setCurrentIndex(kEmptyPage);
    else if (type == AssetType::Sound)
        showSound();
    else
        showInRuntime();
}

bool AssetPreview::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Wheel) {
        m_camera.zoom(static_cast<QWheelEvent*>(event)->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep},
                      {});
        invalidate();
    } else if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove) {
        const auto& mouse = static_cast<const QMouseEvent&>(*event);
        const QPointF distance = mouse.position() - std::exchange(m_lastMouse, mouse.position());
        if (event->type() == QEvent::MouseButtonPress || mouse.buttons() == Qt::NoButton)
            return false;
        if (m_type == AssetType::Image || mouse.buttons().testFlag(Qt::MiddleButton)
            || mouse.modifiers().testFlag(Qt::ShiftModifier))
            m_camera.pan(distance, m_viewport->height());
        else
            m_camera.orbit(distance);
        invalidate();
    }
    return false;
}

void AssetPreview::showEvent(QShowEvent*)
{
    if (m_clips->currentIndex() > 0)
        m_animation.start();
}

void AssetPreview::hideEvent(QHideEvent*)
{
    m_animation.stop();
    m_speaker.stopAll();
}

void AssetPreview::showInRuntime()
{
    if (!m_viewport) {
        m_viewport = new Viewport;
        m_pages->addWidget(m_viewport);
        m_viewport->view().installEventFilter(this);
        connect(&m_viewport->view(), &GameView::resized, this, &AssetPreview::invalidate);
    }
    // What a busy host is still loading is no longer wanted.
    if (!m_session || m_session->fault() || m_session->isBusy()) {
        m_session = std::make_unique<Session>(Session::Mode::Play);
        connect(m_session.get(), &Session::settled, this, &AssetPreview::sync);
        connect(m_session.get(), &Session::frameReady, this,
                [this] { m_viewport->view().present(m_session->scene()); });
        connect(m_session.get(), &Session::logged, this,
                [this](Session::Level, const QString& text) { listClips(text); });
    }
    m_pages->setCurrentIndex(kRuntimePage);
    m_camera = m_type == AssetType::Image ? OrbitCamera(0, 0, 3.2F) : OrbitCamera(28, 20, 4.6F);
    m_session->load(showcaseOf(m_type, m_bytes));
    playClip(-1);
}

void AssetPreview::showSound()
{
    Project project;
    project.settings = {{"meta", {{"sounds", {{"sound", "sound"}}}}}};
    project.files[kAssetFolder + "sound"] = m_bytes;
    m_speaker.load(project);
    m_waveform->clear();
    m_pages->setCurrentIndex(kSoundPage);
    auto* work = new QFutureWatcher<QImage>(this);
    connect(work, &QFutureWatcherBase::finished, this, [this, work, bytes = m_bytes] {
        if (bytes == m_bytes)
            m_waveform->setPixmap(QPixmap::fromImage(work->result()));
        work->deleteLater();
    });
    work->setFuture(QtConcurrent::run(waveformOf, m_bytes, QSize(800, 400)));
}

void AssetPreview::listClips(const QString& json)
{
    const Json names = parseJson(json.toUtf8()).value_or(Json());
    if (m_type != AssetType::Model || !names.is_array() || names.empty())
        return;
    m_clips->clear();
    m_clips->addItem(tr("No clip"));
    for (const Json& name : names)
        m_clips->addItem(name.is_string() ? name.get<QString>() : QString());
    m_clips->show();
}

void AssetPreview::playClip(int clip)
{
    m_session->startMatch(showcaseOf(m_type, {}, clip), {}, Json::object());
    m_sinceFrame.start();
    if (clip < 0)
        m_animation.stop();
    else
        m_animation.start();
    invalidate();
}

void AssetPreview::invalidate()
{
    m_needsFrame = true;
    sync();
}

void AssetPreview::sync()
{
    if (!m_session || m_session->isBusy() || !std::exchange(m_needsFrame, false))
        return;
    const double seconds = static_cast<double>(m_sinceFrame.restart()) / 1000;
    m_session->advance(0, Json::array(),
                       {.size = m_viewport->view().size(), .seconds = seconds, .camera = m_camera.pose()});
}

} // namespace tsumiki
