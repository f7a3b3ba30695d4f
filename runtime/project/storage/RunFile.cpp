#include "project/storage/RunFile.h"

#include "common/JsonText.h"
#include "common/SizeLimits.h"
#include "core/input/PackedInput.h"
#include "project/storage/ReplayLines.h"
#include "project/storage/TextFiles.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace tsumiki {
namespace {

constexpr int kRunFormat = 1;
/// Of the title and the game's id.
constexpr int kLongestRunLabel = 200;

schema::Check runHeadingSchema()
{
    using namespace schema;
    const auto isExportId = [](const Json& value) {
        static const QRegularExpression pattern(QRegularExpression::anchoredPattern("([0-9a-f]{32})?"));
        return value.is_string() && pattern.match(value.get<QString>()).hasMatch();
    };
    const auto isNote = [](const Json& value) {
        return value.is_string() && value.get<QString>().toUcs4().size() <= core::kMaxRunNoteLength;
    };
    return object({
        {"run", formatVersion(kRunFormat)},
        {"game", text()},
        {"title", text()},
        {"export", satisfying(isExportId, Text::tr("an export's mark, of 32 digits and letters"))},
        {"note", satisfying(isNote, fill(Text::tr("a text of at most %1 characters"), core::kMaxRunNoteLength))},
        {"matches", integer(1, core::kMaxRunMatches), kRequired},
    });
}

/// Without what would break the line, or turn the text around it the other way.
QString oneLineOf(QString text)
{
    static const QRegularExpression controls("[\\p{Cc}\\x{202a}-\\x{202e}\\x{2066}-\\x{2069}]");
    return text.replace(controls, " ").simplified();
}

Result<Replay> matchOfRun(Json line, int mostEvents)
{
    using namespace schema;
    const Check own = object({{"ticks", anything(), kRequired}, {"input", text(), kRequired}});
    if (const Result<> sound = own(line, {}).and_then([&] { return headerSchema()(line, {}); }); !sound)
        return failure(sound.error());
    const auto decoded = QByteArray::fromBase64Encoding(QByteArray::fromStdString(line["input"]),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    std::optional<core::InputEvents> input
        = decoded ? core::unpackInput(core::Bytes((*decoded).begin(), (*decoded).end()), mostEvents) : std::nullopt;
    if (!input)
        return failure(Text::tr("its input is damaged, or the run has more than %1 presses and moves. Ask for the "
                                "file again."),
                       core::kMaxRunEvents);
    line.erase("input");
    return Replay{.header = std::move(line), .input = std::move(*input)};
}

/// Takes the lines of a run's file, one by one.
class RunReader {
public:
    Result<> add(const Json& line) { return m_expected == 0 ? addHeading(line) : addMatch(line); }

    Result<RunFile> finish()
    {
        if (m_run.matches.size() < m_expected)
            return failure(Text::tr("it is cut short: it has %1 of its %2 matches. Ask for the file again."),
                           static_cast<int>(m_run.matches.size()), static_cast<int>(m_expected));
        return std::move(m_run);
    }

private:
    Result<> addHeading(const Json& line)
    {
        return runHeadingSchema()(line, {}).map([&] {
            m_run = {.gameId = line.value("game", QString()).left(kLongestRunLabel),
                     .exportId = line.value("export", QString()),
                     .title = oneLineOf(line.value("title", QString()).left(kLongestRunLabel)),
                     .note = oneLineOf(line.value("note", QString()))};
            m_expected = line["matches"];
        });
    }

    Result<> addMatch(const Json& line)
    {
        if (m_run.matches.size() == m_expected)
            return failure(Text::tr("the run has ended before it. Keep each run in a file of its own."));
        return matchOfRun(line, m_eventsLeft).map([this](Replay match) {
            m_eventsLeft -= static_cast<int>(match.input.size());
            m_run.matches.push_back(std::move(match));
        });
    }

    RunFile m_run;
    /// How many matches the heading has announced. 0 until it has been read.
    std::size_t m_expected = 0;
    int m_eventsLeft = core::kMaxRunEvents;
};

Result<RunFile> readRunLines(const QString& text)
{
    RunReader reader;
    int number = 0;
    for (const QStringView source : qTokenize(text, u'\n')) {
        ++number;
        if (source.trimmed().isEmpty())
            continue;
        const Result<Json> line = parseJson(source.toUtf8(), number);
        if (!line)
            return failure(line.error());
        if (const Result<> added = reader.add(*line); !added)
            return failure(Text::tr("line %1: %2"), number, added.error());
    }
    return reader.finish();
}

Result<RunFile> checkRunLength(RunFile run)
{
    qint64 ticks = 0;
    for (const Replay& match : run.matches)
        ticks += match.length();
    if (ticks > core::kMaxRunTicks)
        return failure(Text::tr("it is longer than %1 hours, which is the most that a run can be."),
                       core::kMaxRunHours);
    return run;
}

} // namespace

bool isRunFile(const QString& text)
{
    const QStringView lines = QStringView(text).trimmed();
    const Result<Json> first = parseJson(lines.left(lines.indexOf(u'\n')).toUtf8());
    return first && first->contains("run");
}

Result<RunFile> readRun(const QString& text)
{
    const auto ofOneMatch = [](Replay replay) {
        RunFile run;
        run.matches.push_back(std::move(replay));
        return run;
    };
    return (isRunFile(text) ? readRunLines(text) : readReplay(text).map(ofOneMatch)).and_then(checkRunLength);
}

Result<RunFile> loadRun(const QString& path)
{
    return readFile(path, limits::kReplayBytes).and_then([&](const QByteArray& bytes) {
        return decodeUnicode(bytes).and_then(readRun).map_error(inFile(path));
    });
}

} // namespace tsumiki
