#pragma once

#include "player/RunRecording.h"
#include "project/storage/Replay.h"

namespace tsumiki {

/// The file that "Save my run" writes after those matches.
inline QByteArray runFileOf(const player::Description& game, const std::vector<Replay>& matches,
                            const QString& note = {})
{
    player::RunRecording recording;
    for (const Replay& match : matches) {
        recording.beginMatch(match.header, true);
        recording.noteInput(match.input, match.length());
        recording.noteTicks(match.length());
    }
    return QByteArray::fromStdString(recording.text(game, note.toStdString()));
}

} // namespace tsumiki
