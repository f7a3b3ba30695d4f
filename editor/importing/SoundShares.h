#pragma once

#include <QString>

#include <map>

namespace tsumiki {

/// What the header of a sound file says, in any format that can be converted. All is 0 for any other file.
struct SoundSize {
    static SoundSize of(const QString& path);

    double seconds = 0;
    int rate = 0;
    qint64 decodedBytes = 0;

    /// Long enough to be a song.
    bool isLong() const { return seconds >= 20; }
};

/// Divides the room for decoded sound among files that come together, so that the last is not left with the crumbs.
class SoundShares {
public:
    void expect(const QString& path, qint64 decodedBytes) { m_waiting[path] = decodedBytes; }
    void forget(const QString& path) { m_waiting.erase(path); }
    qint64 total() const;
    /// That file's part of the `room` that is left. Small ones stay whole, and the others lose the same share.
    qint64 take(const QString& path, qint64 room);

private:
    std::map<QString, qint64> m_waiting;
};

} // namespace tsumiki
