#include "app/CommandLine.h"

#include "app/Arguments.h"
#include "app/Commands.h"
#include "core/terrain/Grid.h"
#include "editor/library/Templates.h"
#include "importers/sheets/Presets.h"
#include "project/model/Languages.h"

#include <QDir>
#include <QRegularExpression>

namespace tsumiki {
namespace {

constexpr int kLongestShotSide = 8192;

/// Everything that any command's options are read into.
struct Values {
    QString project;
    QString templateName = kDefaultTemplate;
    QString budget;
    QString languages;
    QString output;
    QString target = "bundle";
    QString size = "1280x720";
    AssetOptions assets;
    MapOptions map;
    MatchOptions match;
    PlaytestOptions playtest;
    RunsOptions runs;
    SliceOptions slice;
    ShotOptions shot;
    TextOptions text;
    TrustOptions trust;
    UsesOptions uses;
};

std::string help(const QString& text)
{
    return text.toStdString();
}

QSize sizeFrom(const QString& text)
{
    static const QRegularExpression pattern(R"(\A(\d{1,5})[xX×](\d{1,5})\z)");
    const QRegularExpressionMatch match = pattern.match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return std::max(size.width(), size.height()) <= kLongestShotSide ? size : QSize();
}

std::string checkSize(const std::string& text)
{
    const QString problem = fill(Text::tr("give a size such as 1280x720, up to %1 a side"), kLongestShotSide);
    return sizeFrom(QString::fromStdString(text)).isEmpty() ? help(problem) : std::string();
}

std::string checkLanguages(const std::string& text)
{
    return std::ranges::all_of(QString::fromStdString(text).split(','), isLanguageCode)
        ? std::string()
        : help(Text::tr("give languages' codes with commas between them, such as en,ja,pt-BR"));
}

template<typename Item> CLI::Validator oneOfNames(const std::vector<Item>& items)
{
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item& item : items)
        names.push_back(item.name.toStdString());
    return CLI::IsMember(names, CLI::ignore_case);
}

CLI::Option* addMatchOptions(CLI::App& app, MatchOptions& match)
{
    addText(app, "GAME", match.game, Text::tr("A project folder or a bundle"))->required();
    app.add_option("--seed", match.seed,
                   help(Text::tr("The seed of the random numbers; by default the replay's, or 0")));
    addText(app, "--inputs", match.inputs, Text::tr("A replay to take input from"));
    return app.add_option("--ticks", match.ticks, help(Text::tr("How many times to run the rules")))
        ->check(CLI::Range(0, core::kMaxCoordinate));
}

/// No shell on Windows turns `*.png` into the names of files. What matches nothing stays, to be reported.
QStringList pathsMatching(const QString& given)
{
    const QFileInfo pattern(given);
    QStringList paths;
    if (!pattern.exists() && given.contains('*')) {
        for (const QString& name : pattern.dir().entryList({pattern.fileName()}, QDir::Files))
            paths << pattern.dir().filePath(name);
    }
    return paths.isEmpty() ? QStringList(given) : paths;
}

void addPaths(CLI::App& app, const char* name, const QString& text, QStringList& paths)
{
    const auto store = [&paths](const std::vector<std::string>& given) {
        for (const std::string& path : given)
            paths << pathsMatching(QString::fromStdString(path));
    };
    app.add_option_function<std::vector<std::string>>(name, store, help(text))->required();
}

void addAssetOptions(CLI::App& app, const char* name, const QString& text, AssetOptions& assets)
{
    addPaths(app, name, text, assets.paths);
    app.add_flag("--json", assets.asJson, help(Text::tr("Print JSON")));
}

void addSliceOptions(CLI::App& app, SliceOptions& slice)
{
    addText(app, "IMAGE", slice.image, Text::tr("A sprite sheet"))->required();
    CLI::Option* atlas = addText(app, "--atlas", slice.atlas,
                                 Text::tr("An Aseprite, TexturePacker or Sparrow file that lists its frames"));
    const auto storeCell
        = [&slice](const std::string& text) { slice.request.cell = sizeFrom(QString::fromStdString(text)); };
    app.add_option_function<std::string>("--cell", storeCell, help(Text::tr("A cell's width and height, as in 32x48")))
        ->check(checkSize)
        ->excludes(atlas);
    const CLI::Range gap(0, kLongestShotSide);
    app.add_option("--margin", slice.request.margin, help(Text::tr("Pixels around the cells")))
        ->check(gap)
        ->excludes(atlas);
    app.add_option("--spacing", slice.request.spacing, help(Text::tr("Pixels between the cells")))
        ->check(gap)
        ->excludes(atlas);
    addText(app, "--preset", slice.request.preset, Text::tr("The layout of a character sheet"))
        ->transform(oneOfNames(presets()))
        ->excludes(atlas);
    addText(app, "--into", slice.project, Text::tr("A project to save it in, as a sprite"));
    app.add_flag("--json", slice.asJson, help(Text::tr("Print JSON")));
}

void addShotOptions(CLI::App& app, ShotOptions& shot)
{
    addText(app, "--role", shot.role, Text::tr("Whose view to draw; none is the state before a match"))
        ->transform(CLI::IsMember({"player1", "player2", "none"}, CLI::ignore_case));
    const auto storeLooks = [&shot](const std::vector<std::string>& looks) {
        for (const std::string& look : looks)
            shot.looks << QString::fromStdString(look);
    };
    app.add_option_function<std::vector<std::string>>("--look", storeLooks,
                                                      help(Text::tr("An option to wear, as SLOT=ID")))
        ->allow_extra_args(false)
        ->check([](const std::string& look) {
            return look.find('=') == std::string::npos ? help(Text::tr("give it as SLOT=ID")) : std::string();
        });
    addText(app, "--preview", shot.preview, Text::tr("Draw the looks screen's preview of this slot"));
    addText(app, "--screen", shot.screen, Text::tr("A screen to draw over the frame, or only the HUD"))
        ->transform(CLI::IsMember(shotScreenNames(), CLI::ignore_case));
    addText(app, "--language", shot.language, Text::tr("One of the game's languages, such as fr"));
}

void addPlaytestOptions(CLI::App& app, PlaytestOptions& playtest)
{
    constexpr double day = 24 * 60 * 60;
    addText(app, "GAME", playtest.game, Text::tr("A project folder or a bundle"))->required();
    app.add_option("--seconds", playtest.seconds, help(Text::tr("How long to search at most; by default 30")))
        ->check(CLI::Range(0.1, day));
    app.add_option("--seed", playtest.seed, help(Text::tr("The seed of the random numbers; by default 0")));
    app.add_flag("--difficulty", playtest.estimatesDifficulty,
                 help(Text::tr("Also estimate which leaps and fights a person mostly fails")));
    app.add_flag("--fresh", playtest.isFresh, help(Text::tr("Neither use nor keep what playtests have learned")));
    addText(app, "-o,--output", playtest.output, Text::tr("A file to write the winning replay to"));
    app.add_flag("--json", playtest.asJson, help(Text::tr("Print JSON")));
}

void addRunsOptions(CLI::App& app, RunsOptions& runs)
{
    addText(app, "GAME", runs.game, Text::tr("A project folder or a bundle"))->required();
    addPaths(app, "REPLAY", Text::tr("Runs that players have saved, or replays"), runs.paths);
    app.add_flag("--json", runs.asJson, help(Text::tr("Print JSON")));
}

void addUsesOptions(CLI::App& app, UsesOptions& uses)
{
    addText(app, "PROJECT", uses.project, Text::tr("A project folder or a bundle"))->required();
    addText(app, "NAME", uses.name, Text::tr("A variable, an item, a kind, a map, an asset or any other name"))
        ->required();
    app.add_flag("--json", uses.asJson, help(Text::tr("Print JSON")));
}

void addTrustOptions(CLI::App& app, TrustOptions& trust)
{
    addText(app, "GAME", trust.game, Text::tr("A project folder or a bundle"))->required();
    app.add_flag("--forget", trust.forgets, help(Text::tr("Stop trusting it")));
}

void addMapOptions(CLI::App& app, MapOptions& map)
{
    addText(app, "PROJECT", map.project, Text::tr("A project folder"))->required();
    addText(app, "--name", map.name, Text::tr("The map; by default the start map"));
    addText(app, "--layer", map.layer, Text::tr("Which of its grids; by default the heights"))
        ->transform(CLI::IsMember({"heights", "paint"}, CLI::ignore_case));
}

} // namespace

tl::expected<Command, ExitStatus> parseCommandLine(int argc, char** argv)
{
    const auto values = std::make_shared<Values>();
    Command chosen{[values] { return runStudio(values->project); }, Command::Needs::Desktop};
    const auto addCommand
        = [&](CLI::App& parent, const char* name, const QString& text, const Command& command) -> CLI::App& {
        return *parent.add_subcommand(name, help(text))->callback([&chosen, command] { chosen = command; });
    };

    CLI::App app(help(Text::tr("A studio for small 2D and 3D games. With no command, it opens its window.")),
                 "tsumiki");
    // On Windows too, what starts with a slash is a path.
    app.allow_windows_style_options(false)->require_subcommand(0, 1);
    CLI::Option* project = addText(app, "PROJECT", values->project, Text::tr("A project folder to open"));

    CLI::App& create = addCommand(app, "new", Text::tr("Make a project"), {[values] {
                                      return runNew(values->output, values->templateName,
                                                    values->budget == "large" ? Budget::Large : Budget::Small,
                                                    values->languages.split(',', Qt::SkipEmptyParts));
                                  }});
    addText(create, "DIR", values->output, Text::tr("A folder that is empty or does not exist"))->required();
    addText(create, "--template", values->templateName, Text::tr("What to start from"))
        ->transform(oneOfNames(templates()));
    addText(create, "--budget", values->budget, Text::tr("How much room it has for assets; by default small"))
        ->transform(CLI::IsMember({"small", "large"}, CLI::ignore_case));
    addText(create, "--languages", values->languages,
            Text::tr("Its languages, your own first, as in en,ja; by default Tsumiki's"))
        ->check(checkLanguages);

    CLI::App& check = addCommand(app, "check", Text::tr("Check files against the asset limits"),
                                 {[values] { return runCheck(values->assets); }});
    addAssetOptions(check, "PATH", Text::tr("Asset files, projects or bundles"), values->assets);

    CLI::App& admit = addCommand(app, "import", Text::tr("Add files to a project's assets"),
                                 {[values] { return runImport(values->assets); }});
    addText(admit, "PROJECT", values->assets.project, Text::tr("A project folder"))->required();
    addAssetOptions(admit, "FILE", Text::tr("Images, sounds, models, or folders of them"), values->assets);
    admit.add_flag("--fit", values->assets.fits, help(Text::tr("Convert, rename and shrink them as needed")));
    admit.add_flag("--music", values->assets.areMusic, help(Text::tr("Admit the sounds as music, which is streamed")));

    CLI::App& map = *app.add_subcommand("map", help(Text::tr("Read or write a map's heights")))->require_subcommand(1);
    CLI::App& mapImport = addCommand(map, "import", Text::tr("Replace a map's heights"),
                                     {[values] { return runMapImport(values->map); }});
    addMapOptions(mapImport, values->map);
    addText(mapImport, "FILE", values->map.file,
            Text::tr("CSV, TSV, a JavaScript array, a heightmap image or a Tiled map"))
        ->required();
    mapImport
        .add_option("--max-height", values->map.maxHeight,
                    help(Text::tr("Scale the values so that the largest is this high")))
        ->check(CLI::Range(1, core::kMaxHeight));
    CLI::Option* tiles
        = mapImport
              .add_flag("--tiles", values->map.asTiles, help(Text::tr("Bring a Tiled or LDtk level in as it looks")))
              ->excludes("--layer")
              ->excludes("--max-height");
    addText(
        mapImport, "--walls", values->map.walls,
        Text::tr("With --tiles: what becomes walls, with commas between: layers, LAYER:VALUE of an IntGrid, or shapes"))
        ->needs(tiles);
    CLI::App& mapExport = addCommand(map, "export", Text::tr("Print a map's heights as CSV"),
                                     {[values] { return runMapExport(values->map); }});
    addMapOptions(mapExport, values->map);
    addText(mapExport, "-o,--output", values->map.file, Text::tr("Write a .csv, .tsv, .js, .png or .glb file instead"));

    CLI::App& texts
        = *app.add_subcommand("text", help(Text::tr("Have a game's texts translated")))->require_subcommand(1);
    CLI::App& textExport = addCommand(texts, "export", Text::tr("Write every text as CSV, for a translator"),
                                      {[values] { return runTextExport(values->text); }});
    addText(textExport, "PROJECT", values->text.project, Text::tr("A project folder"))->required();
    addText(textExport, "--language", values->text.language, Text::tr("The code of the language, as in fr"))
        ->required();
    addText(textExport, "-o,--output", values->text.file, Text::tr("The file to write; by default it is printed"));
    CLI::App& textImport = addCommand(texts, "import", Text::tr("Take the translations of such a file"),
                                      {[values] { return runTextImport(values->text); }});
    addText(textImport, "PROJECT", values->text.project, Text::tr("A project folder"))->required();
    addText(textImport, "FILE", values->text.file, Text::tr("The CSV file, with its last column filled in"))
        ->required();

    addUsesOptions(
        addCommand(app, "uses", Text::tr("List where a name is used"), {[values] { return runUses(values->uses); }}),
        values->uses);

    addSliceOptions(addCommand(app, "slice", Text::tr("Find the frames of a sprite sheet"),
                               {[values] { return runSlice(values->slice); }}),
                    values->slice);

    CLI::App& simulate
        = addCommand(app, "simulate", Text::tr("Run the rules, and print the last snapshot with its hash"),
                     {[values] { return runSimulate(values->match); }});
    addMatchOptions(simulate, values->match)->required();
    simulate.add_flag("--json")->description(help(Text::tr("Print JSON, which is also the default")));

    addPlaytestOptions(addCommand(app, "playtest", Text::tr("Search for a way to win a game"),
                                  {[values] { return runPlaytest(values->playtest); }}),
                       values->playtest);

    addRunsOptions(addCommand(app, "runs", Text::tr("Say where friends died, lingered and gave up"),
                              {[values] { return runRuns(values->runs); }}),
                   values->runs);

    CLI::App& shot = addCommand(app, "shot", Text::tr("Draw one frame to a PNG file"),
                                {[values] {
                                     values->shot.size = sizeFrom(values->size);
                                     return runShot(values->match, values->shot);
                                 },
                                 Command::Needs::ExactPixels});
    addMatchOptions(shot, values->match);
    addShotOptions(shot, values->shot);
    addText(shot, "-o,--output", values->shot.output, Text::tr("The file to write"))->required();
    addText(shot, "--size", values->size, Text::tr("Width and height, as in 1280x720"))->check(checkSize);

    static const std::map<QString, Target> targets{
        {"bundle", Target::Bundle}, {"web", Target::Web}, {"site", Target::Site}, {"windows", Target::Windows}};
    CLI::App& pack = addCommand(
        app, "export",
        Text::tr("Write a bundle that tsumiki-player plays, a web page, or a zip for game sites or Windows"),
        {[values] { return runExport(values->project, values->output, targets.at(values->target)); }});
    addText(pack, "PROJECT", values->project, Text::tr("A project folder"))->required();
    addText(pack, "-o,--output", values->output, Text::tr("The file to write"))->required();
    addText(pack, "--target", values->target, Text::tr("What to write"))
        ->transform(CLI::IsMember({"bundle", "web", "site", "windows"}, CLI::ignore_case));

    addTrustOptions(addCommand(app, "trust", Text::tr("Let a game's scripts run where they cannot be confined"),
                               {[values] { return runTrust(values->trust); }}),
                    values->trust);

    for (CLI::App* command : app.get_subcommands({}))
        command->excludes(project);
    if (const std::optional<ExitStatus> status = parse(app, argc, argv))
        return tl::unexpected(*status);
    return chosen;
}

} // namespace tsumiki
