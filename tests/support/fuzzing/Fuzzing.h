#pragma once

#include "common/Result.h"
#include "tests/files/Mutation.h"

#include <functional>

namespace tsumiki {

/// What a reader made of a file.
struct Verdict {
    /// Empty where the file was taken.
    QString refusal = {};
    /// The promise that the reader broke, if any.
    QString fault = {};

    static Verdict refused(const QString& reason)
    {
        return {reason, reason.isEmpty() ? "It was refused with no reason." : ""};
    }
    /// Of a file that was taken, and that `again` writes and reads back: it has to come out the same.
    template<typename Value, typename Again> static Verdict ofRoundTrip(const Result<Value>& read, Again again)
    {
        if (!read)
            return refused(read.error());
        const Result<Value> second = again(*read);
        if (second && *second == *read)
            return {};
        return {.fault = "It changed on saving. " + (second ? QString() : second.error())};
    }
};

/// A format that we read, with a generated file of it.
struct FuzzedFormat {
    QString name;
    /// Damages the file as it is told to, reads it, and uses what it got. With no choices the file stays whole.
    std::function<Verdict(Chooser&)> read;
};
using FuzzedFormats = QList<FuzzedFormat>;

/// Tsumiki's own: projects, bundles, replays, matches, and what a player or the studio keeps.
FuzzedFormats ownFormats();
/// Those of other programs, which are imported.
FuzzedFormats importedFormats();
/// Those that Assimp reads, each in a child process as when it is imported. It may well crash on them.
FuzzedFormats convertedFormats();

/// Plays a real host's messages, one of them damaged, to a session. `draws` also shows what it accepts in a window.
/// Returns whether all were accepted.
bool fuzzHostMessages(QByteArrayView choices, bool draws);

} // namespace tsumiki
