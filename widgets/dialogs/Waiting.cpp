#include "widgets/dialogs/Waiting.h"

#include "core/terrain/Error.h"
#include "widgets/dialogs/Asking.h"
#include "widgets/panels/Forms.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace defilade {

using namespace std::chrono_literals;

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Waiting)
};

/// Stays up, and so keeps the window blocked, until the work has really stopped.
class ProgressDialog : public QProgressDialog {
public:
    ProgressDialog(QWidget* window, const QString& activity, Progress& progress)
        : QProgressDialog(activity, Text::tr("Cancel"), 0, 1000, window), m_progress(progress)
    {
        setWindowTitle(QCoreApplication::applicationName());
        setLabel(plainLabel(activity));
        setAutoReset(false);
        setMinimumWidth(340);
        disconnect(this, SIGNAL(canceled()), this, SLOT(cancel()));
        connect(this, &QProgressDialog::canceled, this, &ProgressDialog::reject);
    }

    void reject() override { m_progress.cancel(); }

private:
    Progress& m_progress;
};

void waitFor(const std::future<void>& result, QWidget* window, const QString& activity, Progress& progress)
{
    const auto endsWithin = [&](std::chrono::milliseconds time) {
        return result.wait_for(time) == std::future_status::ready;
    };
    if (endsWithin(30ms))
        return;
    // Until the dialog is worth its flicker it is modal unseen: the window paints, and input keeps its turn.
    ProgressDialog dialog(window, activity, progress);
    dialog.setModal(true);
    dialog.setAttribute(Qt::WA_DontShowOnScreen);
    dialog.show();
    for (const QDeadlineTimer unseen(170ms); !unseen.hasExpired();) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        if (endsWithin(5ms))
            return;
    }
    dialog.hide();
    dialog.setAttribute(Qt::WA_DontShowOnScreen, false);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (endsWithin(0ms))
            dialog.accept();
        else
            dialog.setValue(std::min(999, int(progress.share() * 1000)));
    });
    poll.start(25ms);
    dialog.exec();
}

} // namespace

bool runWaiting(QWidget* window, const QString& activity, const QString& failure,
                const std::function<void(Progress&)>& work)
{
    Progress progress;
    std::future<void> result = std::async(std::launch::async, [&] { work(progress); });
    waitFor(result, window, activity, progress);
    try {
        result.get();
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const Error& error) {
        showError(window, failure, error.message());
    } catch (const std::bad_alloc&) {
        showError(window, failure, Text::tr("There is not enough memory."));
    } catch (const std::exception& error) { // a library's; the open map must outlive it
        showError(window, failure, QString::fromUtf8(error.what()));
    }
    return false;
}

} // namespace defilade
