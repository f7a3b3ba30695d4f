#pragma once

#include "Inspection.h"
#include "OrbitCamera.h"
#include "Speaker.h"

#include <QElapsedTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace tsumiki {

class Viewport;

/// One asset, through the runtime: a model to orbit with its clips, an image to zoom, or a sound to hear.
class AssetPreview : public QWidget {
    Q_OBJECT

public:
    explicit AssetPreview(QWidget* parent = nullptr);

    /// `AssetType::Unknown` shows nothing.
    void showAsset(AssetType type, const QByteArray& bytes);
    bool isUpToDate() const { return m_session && !m_session->isBusy() && !m_needsFrame; }
    Speaker& speaker() { return m_speaker; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showInRuntime();
    void showSound();
    void listClips(const QString& json);
    void playClip(int clip);
    void invalidate();
    void sync();

    AssetType m_type = AssetType::Unknown;
    QByteArray m_bytes;
    QStackedWidget* m_pages;
    QLabel* m_waveform;
    QPushButton* m_playSound;
    QComboBox* m_clips;
    /// Made when first needed, since most sessions in the studio never open this panel.
    Viewport* m_viewport = nullptr;
    std::unique_ptr<Session> m_session;
    Speaker m_speaker;
    OrbitCamera m_camera;
    QPointF m_lastMouse;
    QTimer m_animation;
    QElapsedTimer m_sinceFrame;
    bool m_needsFrame = false;
};

} // namespace tsumiki
