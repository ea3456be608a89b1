#include "app/cli/Command.h"
#include "app/language/Language.h"

#include <QGuiApplication>
#include <QJsonDocument>

#include <cstdio>

using namespace defilade;
using namespace defilade::cli;

namespace {

QString overview(const Commands& commands)
{
    QString text = Text::tr("Usage: defilade-cli COMMAND [options]\n\nCommands:\n");
    for (const Command& command : commands)
        text += "  " + command.name.leftJustified(13) + command.summary + '\n';
    return text + Text::tr("\nCells are COL,ROW from the north-west corner, and lengths are metres.\n"
                           "Run defilade-cli COMMAND --help for a command's options.");
}

/// Turns `--dem a b` into `--dem a --dem b`, which is what the parser knows.
QStringList withListsSpelledOut(const QStringList& words, const Command& command)
{
    QStringList spelled;
    QString list;
    for (const QString& word : words) {
        if (word.startsWith('-'))
            list = command.listOptions.contains(word.mid(2)) ? word : QString();
        else if (!list.isEmpty() && spelled.last() != list)
            spelled << list;
        spelled << word;
    }
    return spelled;
}

Report run(const Command& command, const QStringList& words)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOptions(
        {{"json", Text::tr("Print one JSON object.")}, {{"h", "help"}, Text::tr("Show this.")}});
    const QString usage = QStringLiteral("defilade-cli %1 %2 [options]").arg(command.name, command.operands);
    if (!parser.parse(withListsSpelledOut(words, command)))
        throw Error(parser.errorText());
    if (parser.isSet("help"))
        return {{}, Text::tr("Usage: %1").arg(usage) + '\n' + parser.helpText().section('\n', 1).trimmed()};
    const QStringList operands = parser.positionalArguments();
    if (operands.isEmpty())
        throw Error(Text::tr("the map's file name is missing; it goes first: %1").arg(usage));
    if (operands.size() > 1 && !command.operands.endsWith("..."))
        throw Error(Text::tr("“%1” is one word too many for: %2").arg(operands[1], usage));

    Report report = command.run(Arguments(parser));
    if (parser.isSet("json"))
        report.text = QString::fromUtf8(QJsonDocument(report.json).toJson(QJsonDocument::Compact));
    return report;
}

Commands allCommands()
{
    return mapCommands() + bakeCommands() + sightCommands() + overlayCommands() + checkCommands() +
           tacticsCommands() + hexCommands() + exportCommands() + renderCommands();
}

/// Scripts read what is printed, so the system's own messages and numbers must not follow the user's locale.
void useNoLocale()
{
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
}

/// Only a command that draws waits for QtGui to start, and none needs a display.
std::unique_ptr<QCoreApplication> startFor(int& argc, char** argv)
{
    const auto draws = [&](const Command& command) { return command.draws && command.name == argv[1]; };
    if (argc < 2 || std::ranges::none_of(allCommands(), draws))
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"DISPLAY", "QT_QPA_PLATFORMTHEME"})
        qunsetenv(name);
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) // the rest are about a desktop, and standard error is for our one message
            std::fprintf(stderr, "defilade-cli: %s\n", qPrintable(message));
    });
    return std::make_unique<QGuiApplication>(argc, argv);
}

Report run(const QStringList& words)
{
    const Commands commands = allCommands();
    if (words.isEmpty())
        throw Error(Text::tr("a command is missing.") + "\n\n" + overview(commands));
    if (QStringList{"help", "--help", "-h"}.contains(words[0]))
        return words.size() > 1 ? run({words[1], "--help"}) : Report{{}, overview(commands)};
    if (words[0] == "--version")
        return {{}, "Defilade " DEFILADE_VERSION};
    const auto command = std::ranges::find(commands, words[0], &Command::name);
    if (command == commands.end())
        throw Error(Text::tr("there is no command “%1”; defilade-cli --help lists them").arg(words[0]));
    return run(*command, words);
}

bool print(std::FILE* stream, const QString& text)
{
    const QByteArray bytes = text.toUtf8() + '\n';
    return std::fwrite(bytes.constData(), bytes.size(), 1, stream) == 1 && std::fflush(stream) == 0;
}

} // namespace

int main(int argc, char** argv)
{
    useNoLocale();
    const auto application = startFor(argc, argv);
    const Language english({}, QLocale::c());
    try {
        const Report report = run(QCoreApplication::arguments().mid(1));
        if (print(stdout, report.text))
            return report.exitStatus;
        print(stderr, "defilade-cli: " + Text::tr("standard output can't be written"));
    } catch (const std::bad_alloc&) {
        print(stderr, "defilade-cli: " + Text::tr("there is not enough memory"));
    } catch (const std::exception& error) {
        print(stderr, "defilade-cli: " + QString::fromUtf8(error.what()));
    }
    return 2;
}
