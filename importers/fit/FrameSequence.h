#pragma once

#include "importers/fit/Fit.h"
#include "project/model/Sprite.h"

#include <QImage>

namespace tsumiki {

/// An animation as pictures of one size, on its way to being a sheet. What reads one throws `std::exception`.
struct FrameSequence {
    struct Frame {
        QImage picture;
        int milliseconds = 100;
        QString name = {};
    };

    std::vector<Frame> frames = {};
    /// As in Aseprite's JSON.
    Json tags = Json::array();
    /// In pixels.
    std::optional<QPointF> pivot = {};
    QStringList changes = {};
};

/// Throws unless this many frames of this size make a sheet within the limits.
void checkSequenceSize(QSize frame, qint64 count);

bool isAnimatedGif(const QByteArray& bytes);
FrameSequence readGif(const QByteArray& bytes);

/// Whether all the images and models under `folder` are numbered frames of one size.
bool holdsFrames(const QString& folder);
FrameSequence readFrames(const QString& folder);

/// The sheet, with its atlas. It is never scaled, since its frames would blur into each other.
Result<Fitted> fitFrameSequence(const std::function<FrameSequence()>& read, const Cost& room);
/// The sprite of such a sheet, which was made of the file or folder called `source`.
Result<Sprite> spriteOfAnimation(const Fitted& sheet, const QString& source, QStringList* notes);

} // namespace tsumiki
