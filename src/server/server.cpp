// The only file that knows cpp-httplib. GET gives the page's files, and POST /ask/TOPIC streams an answer.
#include <httplib.h>

#include <cerrno>

#include "query/explorer/site.hpp"

namespace whorl::explorer {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr std::size_t longestBody = 17 << 20;
/// An answer may keep its thread for hours, so some threads are kept for the page's files.
constexpr int connections = 72;
constexpr int mostAnswers = 64;

/// Another name would be a website's own, which it has pointed at this machine. The port may be a tunnel's.
bool namesThisMachine(const std::string& host) {
    const std::string name = host.substr(0, host.find(':'));
    return name == loopback || name == "localhost";
}

bool comesFromAnotherSite(const httplib::Request& request) {
    const std::string site = request.get_header_value("Sec-Fetch-Site");
    const std::string origin = request.get_header_value("Origin");
    return (!site.empty() && site != "same-origin" && site != "none") ||
           (!origin.empty() && origin != "http://" + request.get_header_value("Host"));
}

bool admits(const httplib::Request& request) {
    if (!namesThisMachine(request.get_header_value("Host"))) return false;
    // A browser lets no other site add a header of its own.
    if (request.method == "POST") return request.has_header("Whorl-Page") && !comesFromAnotherSite(request);
    if (request.method != "GET" && request.method != "HEAD") return false;
    return !comesFromAnotherSite(request) || request.get_header_value("Sec-Fetch-Dest") == "document";
}

std::string typeOf(std::string_view name) {
    if (name.ends_with(".svg")) return "image/svg+xml";
    const std::string kind = name.ends_with(".js") ? "javascript" : name.ends_with(".css") ? "css" : "html";
    return "text/" + kind + "; charset=utf-8";
}

void refuse(httplib::Response& response, int status, const std::string& why) {
    response.status = status;
    response.set_content(why + '\n', "text/plain");
}

void giveFile(const Site& site, const httplib::Request& request, httplib::Response& response) {
    std::string name = request.path == "/" ? "index.html" : request.path.substr(1);
    // A link on another site may name any amount of work, so the user is asked first.
    if (comesFromAnotherSite(request)) name = "invitation.html";
    const std::string_view text = site.file(name);
    if (text.empty()) return refuse(response, 404, "whorl has no such page.");
    // Unlike a plain body, this is not compressed, which would only cost time here.
    response.set_content_provider(text.size(), typeOf(name),
                                  [text](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                                      return sink.write(text.data() + offset, length);
                                  });
}

void giveAnswer(const Site& site, const httplib::Request& request, httplib::Response& response) {
    static const std::shared_ptr<int> answering = std::make_shared<int>();  // each answer holds a copy
    if (answering.use_count() > mostAnswers) return refuse(response, 503, "whorl has too many questions at once.");
    response.set_chunked_content_provider(
        "application/octet-stream", [&site, held = answering, topic = request.matches[1].str(),
                                     question = request.body](std::size_t, httplib::DataSink& sink) {
            site.answer(topic, question,
                        [&](std::string_view bytes) { return sink.write(bytes.data(), bytes.size()); });
            sink.done();
            return true;
        });
}

void configure(httplib::Server& server) {
    // The body of a refused request is not read, and must never be taken for the next request.
    server.set_keep_alive_max_count(1);
    server.set_tcp_nodelay(true);
    server.set_payload_max_length(longestBody);
    server.new_task_queue = [] { return new httplib::ThreadPool(connections); };
    server.set_default_headers({
        {"Cache-Control", "no-store"},
        {"Content-Security-Policy", "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'"},
        {"Cross-Origin-Opener-Policy", "same-origin"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
    });
    server.set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
        // Nothing is served in parts, and the library does not check a range against a file's length.
        const bool admitted = admits(request) && request.ranges.empty();
        if (admitted) return httplib::Server::HandlerResponse::Unhandled;
        refuse(response, 403, "whorl answers only its own page, at the address that it printed.");
        return httplib::Server::HandlerResponse::Handled;
    });
}

}  // namespace
}  // namespace whorl::explorer

extern "C" int whorlServe(const whorl::explorer::Site& site, int port) {
    using namespace whorl::explorer;
    httplib::Server server;
    configure(server);
    socket_t listener = -1;
    // The library's own options would let a second server share the port.
    server.set_socket_options([&](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        listener = socket;
    });
    server.Get("/[a-z.-]{0,40}", [&](const httplib::Request& request, httplib::Response& response) {
        giveFile(site, request, response);
    });
    server.Post("/ask/([a-z]{1,20})", [&](const httplib::Request& request, httplib::Response& response) {
        giveAnswer(site, request, response);
    });
    const int bound = port == 0 ? server.bind_to_any_port(loopback) : server.bind_to_port(loopback, port) ? port : -1;
    if (bound < 0) return errno;
    // The library queues five connections, and a browser that is turned away waits a second.
    listen(listener, SOMAXCONN);
    site.listening(bound);
    server.listen_after_bind();
    return errno;
}
