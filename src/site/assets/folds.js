// A link to a place inside a fold opens that fold.
"use strict";
{
  const reveal = () => {
    const place = document.getElementById(location.hash.slice(1));
    const fold = place?.closest("details");
    if (!fold) return;
    fold.open = true;
    fold.scrollIntoView();
  };
  reveal();
  addEventListener("hashchange", reveal);
}
