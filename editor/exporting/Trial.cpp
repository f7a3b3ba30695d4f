#include "editor/exporting/Trial.h"

#include "desktop/session/Session.h"
#include "project/storage/TextFiles.h"

namespace tsumiki {
namespace {

constexpr int kTrialSeconds = 5;
constexpr qsizetype kMostWarnings = 10;

QStringList scriptFilesOf(const Project& project)
{
    QStringList files{kRulesFile, kVisualFile};
    files.removeIf([&](const QString& file) { return !project.files.contains(file); });
    return files;
}

} // namespace

Problems problemsOfScripts(const Project& project)
{
    Problems problems;
    std::optional<Session> session;
    for (const QString& file : scriptFilesOf(project)) {
        if (!session || session->fault())
            session.emplace(Session::Mode::Simulate);
        Fault fault;
        const QObject listener;
        QObject::connect(&*session, &Session::syntaxChecked, &listener, [&](const Fault& found) { fault = found; });
        session->checkSyntax(scriptText(project.files.at(file)));
        if (const Result<> answered = session->wait(); !answered)
            fault.message = answered.error();
        fault.file = file;
        if (!fault.message.isEmpty())
            problems.push_back(
                {"syntax", fault.line, nullptr, fault.text(), {Named::Asset, {}, file, QString::number(fault.line)}});
    }
    return problems;
}

Problems problemsOfFiles(const ProjectFolder& folder)
{
    Problems problems;
    for (const auto& [path, reason] : folder.unreadable())
        problems.push_back({"unreadable",
                            path,
                            nullptr,
                            fill(Text::tr("%1 Mend the file, or move it out of the project."), reason),
                            {Named::Asset, {}, path, {}}});
    return problems;
}

Audit wholeAuditOf(const Project& project, const ProjectFolder& folder)
{
    Audit audit(project, inspectAll(project.assets()), folder.unreadablePaths());
    audit.addFirst(problemsOfScripts(project));
    audit.addFirst(problemsOfFiles(folder));
    return audit;
}

QStringList warningsOfTrialRun(const Project& project)
{
    QStringList warnings;
    for (const QString& file : scriptFilesOf(project)) {
        if (const Result<QString> text = decodeUnicode(project.files.at(file)); !text)
            warnings << inFile(file)(text.error());
    }
    const auto warn = [&](const QString& text) {
        const QString warning = fill(Text::tr("In the game's first %1 seconds: %2"), kTrialSeconds, text);
        if (warnings.size() < kMostWarnings && !warnings.contains(warning))
            warnings << warning;
    };
    Session session(Session::Mode::Play);
    QObject::connect(&session, &Session::logged, [&](Session::Level level, const QString& text) {
        if (level == Session::Level::Error)
            warn(text);
    });
    session.load(project);
    session.startMatch(project, project.startMap(), Json::object());
    session.fastForward(kTrialSeconds * core::kTicksPerSecond, {}, View{{640, 360}});
    if (const Result<> ran = session.wait(); !ran)
        warn(ran.error());
    return warnings;
}

} // namespace tsumiki
