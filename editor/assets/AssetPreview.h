#pragma once

#include "desktop/audio/Speaker.h"
#include "importers/check/Inspection.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace tsumiki {

class LivePreview;

/// One asset, through the runtime: a model to orbit with its clips, an image to zoom, a sound to hear, or a font.
class AssetPreview : public QWidget {
    Q_OBJECT

public:
    explicit AssetPreview(QWidget* parent = nullptr);

    /// `AssetType::Unknown` shows nothing.
    void showAsset(AssetType type, const QByteArray& bytes, bool isMusic);

protected:
    void hideEvent(QHideEvent*) override { stopListening(); }
    void resizeEvent(QResizeEvent*) override;

private:
    void showInRuntime();
    void fitCamera();
    void showSound();
    void showFont();
    void listen();
    void stopListening();
    void listClips(const QString& json);
    void playClip(int clip);

    AssetType m_type = AssetType::Unknown;
    QByteArray m_bytes;
    bool m_isMusic = false;
    /// Music goes round and round until it is stopped.
    bool m_isMusicPlaying = false;
    /// The model that the list of clips came from, when it was loaded.
    QByteArray m_clipsOf;
    QStackedWidget* m_pages;
    QLabel* m_waveform;
    QLabel* m_fontSample;
    QPushButton* m_playSound;
    QComboBox* m_clips;
    LivePreview* m_live;
    Speaker m_speaker;
};

} // namespace tsumiki
