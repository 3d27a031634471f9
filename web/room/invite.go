package room

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"shufflescope/engine/phrase"
	"strings"

	"github.com/skip2/go-qrcode"
)

const longestInvitation = 300

// ServeAddresses answers with the URLs, each ending in a slash, at which other
// machines may reach a server that listens on address. On loopback there are none.
func ServeAddresses(publicURL string, address netip.AddrPort) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		urls := []string{}
		peer, _ := netip.ParseAddrPort(r.RemoteAddr)
		switch {
		case publicURL != "":
			urls = append(urls, strings.TrimRight(publicURL, "/")+"/")
		case address.Addr().IsUnspecified() && peer.Addr().IsLoopback():
			// Only a presenter at this machine needs them: any other already has an address that works.
			for _, own := range ownAddresses() {
				urls = append(urls, "http://"+netip.AddrPortFrom(own, address.Port()).String()+"/")
			}
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(urls)
	}
}

// ownAddresses keeps to IPv4, which can be read off a slide and typed.
func ownAddresses() (own []netip.Addr) {
	networks, _ := net.InterfaceAddrs()
	for _, network := range networks {
		if prefix, err := netip.ParsePrefix(network.String()); err == nil && prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
			own = append(own, prefix.Addr())
		}
	}
	return own
}

// ServeQR draws the query's "url" as a QR code in SVG.
func ServeQR(w http.ResponseWriter, r *http.Request) {
	url := r.URL.Query().Get("url")
	if url == "" || len(url) > longestInvitation {
		http.Error(w, phrase.OfReader(r.Context()).Say("Give a url of up to {{.longestInvitation}} bytes.", "longestInvitation", longestInvitation), http.StatusBadRequest)
		return
	}
	code, err := qrcode.New(url, qrcode.Medium)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	var path strings.Builder
	rows := code.Bitmap()
	for y, row := range rows {
		for x, dark := range row {
			if dark {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges"><rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%s"/></svg>`, len(rows), &path)
}
