// A reload from here counts as the explorer's own request, and keeps the whole address.
document.getElementById("accept")?.addEventListener("click", () => location.reload());
