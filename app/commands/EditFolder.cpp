#include "app/commands/EditFolder.h"

#include "app/Program.h"

namespace tsumiki {

Result<> editFolder(const QString& folder, const std::function<Result<>(Document&)>& edit)
{
    const auto attempt = [&](ProjectFolder disk) {
        Document document;
        document.open(disk);
        return edit(document)
            .and_then([&] { return disk.checkReplaceable(document.project()).map_error(inFile(folder)); })
            .and_then([&] { return disk.write(document.project()); })
            .map([&](ProjectFolder::Written written) {
                if (!disk.notice().isEmpty())
                    printMessage(disk.notice());
                return written;
            });
    };
    Result<ProjectFolder::Written> written = ProjectFolder::Written::Overtaken;
    while (written == ProjectFolder::Written::Overtaken)
        written = ProjectFolder::open(folder).and_then(attempt);
    return written.map([](ProjectFolder::Written) {});
}

} // namespace tsumiki
