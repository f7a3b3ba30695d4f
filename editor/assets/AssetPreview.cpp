#include "editor/assets/AssetPreview.h"

#include "common/JsonText.h"
#include "editor/assets/FontSample.h"
#include "editor/assets/Showcase.h"
#include "editor/assets/Waveform.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/ListFilter.h"
#include "editor/widgets/LivePreview.h"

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

enum Page { kEmptyPage, kSoundPage, kRuntimePage, kFontPage };

} // namespace

AssetPreview::AssetPreview(QWidget* parent)
    : QWidget(parent),
      m_pages(new QStackedWidget),
      m_waveform(new QLabel),
      m_fontSample(new QLabel),
      m_playSound(new QPushButton(icon("play"), tr("Listen"))),
      m_clips(new QComboBox),
      m_live(new LivePreview)
{
    QLabel* empty = hintLabel(tr("Select an asset to see it here."));
    empty->setAlignment(Qt::AlignCenter);
    m_waveform->setObjectName("waveform");
    m_waveform->setScaledContents(true);
    m_waveform->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->addWidget(empty);
    m_pages->addWidget(m_waveform);
    m_pages->addWidget(m_live);
    m_pages->addWidget(m_fontSample);
    m_fontSample->setObjectName("fontSample");
    m_fontSample->setAlignment(Qt::AlignCenter);
    m_fontSample->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_clips->setAccessibleName(tr("Clip"));
    addChoiceFilter(m_clips);
    m_clips->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_playSound->setObjectName("listen");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_clips);
    layout->addWidget(m_playSound);
    m_clips->hide();
    m_playSound->hide();

    connect(m_live, &LivePreview::logged, this, &AssetPreview::listClips);
    connect(m_clips, &QComboBox::activated, this, [this](int index) { playClip(index - 1); });
    connect(m_playSound, &QPushButton::clicked, this, &AssetPreview::listen);
}

void AssetPreview::showAsset(AssetType type, const QByteArray& bytes, bool isMusic)
{
    if (type == m_type && bytes == m_bytes && isMusic == m_isMusic)
        return;
    m_type = type;
    m_bytes = bytes;
    m_isMusic = isMusic;
    stopListening();
    m_clips->setVisible(bytes == m_clipsOf && m_clips->count() > 1);
    m_playSound->setVisible(type == AssetType::Sound);
    if (type == AssetType::Unknown)
        m_pages->setCurrentIndex(kEmptyPage);
    else if (type == AssetType::Sound)
        showSound();
    else if (type == AssetType::Font)
        showFont();
    else
        showInRuntime();
}

void AssetPreview::showInRuntime()
{
    m_pages->setCurrentIndex(kRuntimePage);
    fitCamera();
    m_clips->setCurrentIndex(0);
    playClip(-1);
}

void AssetPreview::fitCamera()
{
    // A camera's angle goes by the height, so in a tall pane it has to stand further back.
    const float tallness = std::max(static_cast<float>(height()) / static_cast<float>(std::max(width(), 1)), 1.0F);
    if (m_type == AssetType::Image)
        m_live->setCamera(OrbitCamera(0, 0, std::max(3.2F, 2.9F * tallness)), LivePreview::Drag::Pans);
    else
        m_live->setCamera(OrbitCamera(28, 20, std::max(4.6F, 3.8F * tallness)));
}

void AssetPreview::showSound()
{
    Project project;
    // Music is streamed. It may well be too long to decode as an effect.
    if (!m_isMusic)
        project.settings.meta.sounds["sound"] = "sound";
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

void AssetPreview::showFont()
{
    const QStringList lines{"The quick brown fox", "ABCDEFG 0123456789", "いろはにほへと アイウ",
                            "勇者は魔法の剣を得た"};
    QImage sample = fontSampleOf(m_bytes, lines, m_pages->size() * devicePixelRatio());
    sample.setDevicePixelRatio(devicePixelRatio());
    m_fontSample->setPixmap(QPixmap::fromImage(sample));
    m_pages->setCurrentIndex(kFontPage);
}

void AssetPreview::resizeEvent(QResizeEvent*)
{
    fitCamera();
    if (m_type == AssetType::Font)
        showFont();
}

void AssetPreview::listen()
{
    const bool wasMusicPlaying = m_isMusicPlaying;
    stopListening();
    if (!m_isMusic) {
        m_speaker.play("sound");
    } else if (!wasMusicPlaying) {
        m_speaker.playMusic({.name = "sound"});
        m_isMusicPlaying = true;
        m_playSound->setIcon(icon("stop"));
        m_playSound->setText(tr("Stop"));
    }
}

void AssetPreview::stopListening()
{
    m_speaker.stopAll();
    m_isMusicPlaying = false;
    m_playSound->setIcon(icon("play"));
    m_playSound->setText(tr("Listen"));
}

void AssetPreview::listClips(const QString& json)
{
    const Json names = parseJson(json.toUtf8()).value_or(Json());
    if (!names.is_array())
        return;
    m_clipsOf = m_bytes;
    m_clips->clear();
    m_clips->addItem(tr("No clip"));
    for (const Json& name : names)
        m_clips->addItem(name.is_string() ? name.get<QString>() : QString());
    m_clips->setVisible(!names.empty());
}

void AssetPreview::playClip(int clip)
{
    m_live->showGame(showcaseOf(m_type, m_bytes, clip));
    m_live->setRunning(clip >= 0);
}

} // namespace tsumiki
